#include "judge/hunt/reduction.hpp"

#include <algorithm>
#include <utility>

#include "judge/shrink.hpp"

namespace cornice::judge {
namespace {

/// On a busy machine the seconds go by in a few runs. This many are made all the same, which is
/// enough to get from a file to one board, and to halve it a few times.
constexpr int leastBriefRuns = 24;
/// Runs that each take up to the full limit.
constexpr int fullRunsToShrink = 5;
/// How many brief limits the shrinking of a time-out may take.
constexpr int briefLimitsToShrink = 50;

constexpr double secondsOfSecondLook = 1;
constexpr int boardsTriedAlone = 40;
constexpr int sizesOfSecondLook = 6;
constexpr int filesAtEachSize = 4;

/// Time to go on: until both the seconds have passed and the runs have been made.
class Budget {
 public:
  Budget(const Examiner& examiner, double seconds, int leastRuns)
      : examiner_(examiner),
        deadline_(examiner.spent() + seconds),
        lastRun_(examiner.runsMade() + leastRuns) {}

  bool lasts() const { return examiner_.spent() < deadline_ || examiner_.runsMade() < lastRun_; }

 private:
  const Examiner& examiner_;
  double deadline_;
  int lastRun_;
};

int longestSideOf(const Puzzles& puzzles) {
  int longest = 0;
  for (const Puzzle& puzzle : puzzles) {
    longest = std::max({longest, puzzle.board.width(), puzzle.board.height()});
  }
  return longest;
}

bool isSmaller(const Trial& one, const Trial& other) {
  return std::pair(one.puzzles.size(), totalArea(one.puzzles)) <
         std::pair(other.puzzles.size(), totalArea(other.puzzles));
}

/// No run gets more than `timeLimit`, or than its full limit.
Task shrinkRun(Examiner& examiner, Trial& failure, double timeLimit, const Budget& budget) {
  const Trial& last = examiner.last();
  if (failure.puzzles.size() > 1) {
    const Puzzles alone{examiner.contest.puzzleOf(failure.likeliestCulprit())};
    co_await examiner.tryOn(alone, std::min(timeLimit, examiner.fullLimit(alone)));
    if (last.failedLike(failure)) failure = last;
  }
  Shrinker shrinker(examiner.contest, failure.puzzles);
  while (budget.lasts()) {
    const Puzzles* candidate = shrinker.next();
    if (candidate == nullptr) break;
    co_await examiner.tryOn(*candidate, std::min(timeLimit, examiner.fullLimit(*candidate)));
    if (!last.failedLike(failure)) continue;
    shrinker.adopt();
    failure = last;
  }
}

/// Starts again from `puzzles`, and keeps the result if it is smaller.
Task shrinkFrom(Examiner& examiner, const Puzzles& puzzles, Trial& smallest, const Budget& budget) {
  const double brief = examiner.briefLimit(smallest);
  co_await examiner.tryOn(puzzles, brief);
  if (!examiner.last().failedLike(smallest)) co_return;
  Trial other = examiner.last();
  co_await shrinkRun(examiner, other, brief, budget);
  if (isSmaller(other, smallest)) smallest = std::move(other);
}

}  // namespace

Task reduceFailure(Examiner& examiner, Trial& failure, double seconds) {
  const Puzzles first = failure.puzzles;
  const Budget budget(examiner, seconds, leastBriefRuns);
  co_await shrinkRun(examiner, failure, examiner.briefLimit(failure), budget);

  // Shrinking can end on more boards than need be.
  const Budget secondLook(examiner, secondsOfSecondLook, 0);
  for (int at = 0; at < std::min<int>(first.size(), boardsTriedAlone); ++at) {
    if (failure.puzzles.size() == 1 || !secondLook.lasts()) break;
    const Puzzles alone{first[at]};
    co_await shrinkFrom(examiner, alone, failure, budget);
  }
  // Or on a board far larger.
  for (int file = 0; file < sizesOfSecondLook * filesAtEachSize; ++file) {
    const int side = examiner.contest.leastSide() + file / filesAtEachSize;
    if (side >= longestSideOf(failure.puzzles) || !secondLook.lasts()) break;
    const Puzzles small = examiner.trialPuzzles(mostBoardsInAFile, side);
    co_await shrinkFrom(examiner, small, failure, budget);
  }
}

Task examineTimeOut(Examiner& examiner, Trial& trial, std::optional<Trial>& slow) {
  const Trial& last = examiner.last();
  const double brief = examiner.briefLimit(trial);

  // Where one board shows a hang, waiting out the whole file again would only cost time.
  co_await examiner.tryOn(trial.likeliestCulprit(), brief);
  const bool showsAlone = last.timedOut();
  if (!showsAlone) {
    co_await examiner.tryOn(trial.puzzles);
    trial = last;
    if (!trial.timedOut()) co_return;
  }

  Trial small = last;
  const Budget briefBudget(examiner, briefLimitsToShrink * brief, leastBriefRuns);
  co_await shrinkRun(examiner, small, brief, briefBudget);
  if (!showsAlone && small.puzzles == trial.puzzles) co_return;
  co_await examiner.tryOn(small.puzzles);
  if (last.failed()) {
    trial = last;
    co_return;
  }
  // It took over the brief limit once, and should again take most of that.
  const bool wasSlow = last.passed() && last.run.seconds > brief / 2;
  small = last;

  if (showsAlone) {
    co_await examiner.tryOn(trial.puzzles);
    trial = last;
    if (!trial.timedOut()) co_return;
  }
  if (wasSlow) slow = std::move(small);
  const Budget fullBudget(examiner, 0, fullRunsToShrink);
  co_await shrinkRun(examiner, trial, examiner.fullLimit(trial.puzzles), fullBudget);
}

}  // namespace cornice::judge
