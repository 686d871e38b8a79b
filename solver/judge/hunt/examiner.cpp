#include "judge/hunt/examiner.hpp"

#include <algorithm>
#include <utility>

#include "formats/judge/input.hpp"
#include "judge/trials.hpp"
#include "problems/input.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"

namespace cornice::judge {
namespace {

/// So that every budget runs out, whatever times are reported.
constexpr double leastSecondsOfARun = 0.002;
/// Ample for a small board, and short enough to be waited out fifty times.
constexpr double briefSeconds = 0.08;
/// A run may take this many times as long as one like it did, on a busy machine.
constexpr double slackOfAStart = 3;
constexpr double slackOfAFailure = 2;

/// A limit is for an input of up to this many squares, and grows in step beyond.
constexpr double squaresWithinALimit = 160'000;

}  // namespace

double limitsNeededFor(const Puzzles& puzzles) {
  return std::max(1.0, totalArea(puzzles) / squaresWithinALimit);
}

Result<Request> requestFor(const Contest& contest, const Puzzles& puzzles, double timeLimit) {
  CORNICE_TRY(input, contest.problem ? problems::writeBoards(*contest.problem, puzzles)
                                     : writeJudgeInput(puzzles));
  return Request{std::move(input), timeLimit, contest.memoryLimit, contest.stackLimit};
}

Examiner::Wait Examiner::tryOn(const Puzzles& puzzles, double timeLimit) {
  // This cannot fail on boards that a contest allows.
  request_ = *requestFor(contest, puzzles, timeLimit);
  request_->stage = stage;
  requested_ = puzzles;
  return {{}, this};
}

Examiner::Wait Examiner::tryOn(const Board& board, double timeLimit) {
  return tryOn(Puzzles{contest.puzzleOf(board)}, timeLimit);
}

Examiner::Wait Examiner::tryWithSidesSwapped(const Puzzles& puzzles, double timeLimit) {
  const Wait wait = tryOn(puzzles, timeLimit);
  std::string& input = request_->input;
  std::size_t at = 0;
  int linesToSkip = ruleSetOf(contest.rules).judgeInput->countsBoards;
  for (const Puzzle& puzzle : puzzles) {
    for (; linesToSkip > 0; --linesToSkip) at = input.find('\n', at) + 1;
    const std::string sides =
        std::to_string(puzzle.board.height()) + ' ' + std::to_string(puzzle.board.width());
    std::ranges::copy(sides, input.begin() + at);
    linesToSkip = 1 + puzzle.board.height();
  }
  return wait;
}

Examiner::Wait Examiner::tryAsRead(const Puzzles& puzzles, const Problem& asRead,
                                   double timeLimit) {
  const Wait wait = tryOn(puzzles, timeLimit);
  request_->input = *problems::writeBoards(asRead, puzzles);
  return wait;
}

void Examiner::tell(Run run) {
  spent_ += std::max(leastSecondsOfARun, run.seconds + run.overhead);
  if (run.ending == Ending::exited) {
    quickest_ = std::min(quickest_.value_or(run.seconds), run.seconds);
  }
  last_ = trialOf(contest, std::move(requested_), std::move(run));
  last_.number = runsMade_++;
  request_.reset();
  waiting_.resume();
}

double Examiner::fullLimit(const Puzzles& puzzles) const {
  const double limit = puzzles.size() == 1 ? limits_.forABoard : limits_.forAFile;
  return limit * limitsNeededFor(puzzles) + startingTime();
}

double Examiner::briefLimit(const Trial& failure) const {
  const double toFail = failure.timedOut() ? 0 : slackOfAFailure * failure.run.seconds;
  return std::min(std::max(slackOfAStart * startingTime(), toFail) + briefSeconds,
                  fullLimit(failure.puzzles));
}

Puzzles Examiner::trialPuzzles(int count, int longestSide) {
  Puzzles puzzles(std::min(count, contest.mostBoards(longestSide)));
  for (Puzzle& puzzle : puzzles) puzzle = trialPuzzle(contest, longestSide, random);
  return puzzles;
}

}  // namespace cornice::judge
