#include "judge/hunt/hunt.hpp"

#include <algorithm>

#include "board/squares.hpp"
#include "judge/catalogue.hpp"
#include "judge/diagnostic.hpp"
#include "judge/hunt/clues.hpp"
#include "judge/shrink.hpp"
#include "judge/source.hpp"
#include "judge/trials.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(slowNotStuck, "clue-slow",
               "It is slow, not stuck: it finished a smaller input, but took long. Look for a "
               "search that repeats its work, or goes on when it can no longer do better.");

constexpr double leastSecondsToShrink = 4;
/// A program that is slow to start gets this many runs more than the budget would hold.
constexpr int startsAllowedFor = 20;
constexpr double secondsOfSecondLook = 1;
constexpr int batchesOfSecondLook = 24;
constexpr int batchesAtEachSize = 4;
constexpr int boardsTriedAlone = 40;

int longestSideOf(const Puzzles& puzzles) {
  int longest = 0;
  for (const Puzzle& puzzle : puzzles) {
    longest = std::max({longest, puzzle.board.width(), puzzle.board.height()});
  }
  return longest;
}

Puzzles trivialInput(const Contest& contest) {
  Random random(1);
  return {contest.puzzleOf(contest.trialBoard(contest.leastWidth, contest.leastHeight, random))};
}

/// The smallest board with a wrong answer, or the one at which the output stopped.
const Board& likeliestCulprit(const Trial& failure) {
  const Board* culprit = nullptr;
  for (const Difference& difference : failure.differences) {
    if (difference.board > failure.puzzles.size()) break;
    const Board& board = failure.puzzles[difference.board - 1].board;
    if (culprit == nullptr || areaOf(board) < areaOf(*culprit)) culprit = &board;
    if (difference.kind != Difference::Kind::wrong) break;
  }
  return culprit != nullptr ? *culprit : failure.puzzles.back().board;
}

Example lastBoardOf(const Trial& trial) {
  Example example{trial.puzzles, trial.expected.back(), trial.expected.back()};
  for (const Difference& difference : trial.differences) {
    if (difference.board == trial.puzzles.size()) example.given = difference.given;
    if (difference.board > trial.puzzles.size()) example.given += ' ' + difference.given;
  }
  return example;
}

}  // namespace

Hunt::Hunt(const Settings& settings)
    : settings_(settings), examiner_(settings.seed, settings.timeLimit), task_(run()) {}

Task Hunt::run() {
  co_await start();
  examiner_.stage = Stage::searching;
  if (!smallest_) co_await search();
  if (!smallest_) co_return;

  examiner_.stage = Stage::shrinking;
  const double toStart = startsAllowedFor * startingTime();
  const double budget = std::max(2 * settings_.duration, leastSecondsToShrink);
  const double deadline = examiner_.spent() + budget + toStart;
  if (smallest_->timedOut()) {
    co_await shrinkTimeOut(deadline);
  } else {
    co_await shrink(*smallest_, examiner_.briefLimit(*smallest_), deadline);
    co_await lookForSmaller(deadline);
  }

  examiner_.stage = Stage::experimenting;
  // Such a program seldom lives to print what the catalogue's imitation of it prints.
  if (evidence_.back().puzzles.size() > 1 && clues_.empty() && !evidence_.front().passed()) {
    co_await examiner_.tryWithSidesSwapped(evidence_.front().puzzles);
    swapsSides_ = examiner_.last().passed();
  }
  if (swapsSides_ || !clues_.empty()) co_return;
  co_await findClues(examiner_, *smallest_, evidence_.back(), budget / 4, clues_);
}

Task Hunt::start() {
  const std::vector<Contest> contests = settings_.rules ? std::vector{*contestOf(*settings_.rules)}
                                                        : contestsSuggestedBy(settings_.source);
  examiner_.contest = contests.front();
  Puzzles trivial = trivialInput(contests.front());
  co_await examiner_.tryOn(trivial, settings_.timeLimit + settings_.longestStart);
  const Trial first = examiner_.last();
  for (std::size_t other = 1; other < contests.size() && !first.wellFormed(); ++other) {
    trivial = trivialInput(contests[other]);
    co_await examiner_.tryOn(trivial, settings_.timeLimit / 4);
    if (!examiner_.last().passed()) continue;
    examiner_.contest = contests[other];
    co_return;
  }
  // A wrong answer waits for the diagnostic input, which tells more.
  if (!first.run.finished()) record(first);
}

void Hunt::record(const Trial& trial) {
  const int count = trial.puzzles.size();
  boardsTried_ += count;
  if (evidence_.empty() || trial.failed()) evidence_.push_back(trial);
  if (trial.failed()) {
    smallest_ = trial;
  } else {
    boardsPassed_ += count;
  }
}

Puzzles Hunt::batch(int count, int longestSide) {
  Puzzles puzzles(count);
  for (Puzzle& puzzle : puzzles) {
    puzzle = trialPuzzle(examiner_.contest, longestSide, examiner_.random);
  }
  return puzzles;
}

Task Hunt::searchIn(Puzzles puzzles) {
  co_await examiner_.tryOn(puzzles, examiner_.fullLimit());
  if (examiner_.last().run.ending != Ending::inconclusive) {
    record(examiner_.last());
  } else if (puzzles.size() == 1) {
    ++boardsSkipped_;
  } else {
    const auto middle = puzzles.begin() + puzzles.size() / 2;
    const Puzzles later(middle, puzzles.end());
    puzzles.erase(middle, puzzles.end());
    co_await searchIn(puzzles);
    if (!smallest_) co_await searchIn(later);
  }
}

Task Hunt::search() {
  const int leastSide = examiner_.contest.leastSide();
  const int sizes = examiner_.contest.mostSide - leastSide + 1;
  const double began = examiner_.spent();
  Puzzles puzzles = diagnosticInput(examiner_.contest);
  int count = mostBoardsInAFile;
  for (int round = 0;; ++round) {
    co_await searchIn(puzzles);
    const double share = std::max((examiner_.spent() - began) / settings_.duration,
                                  1.0 * (boardsTried_ + boardsSkipped_) / settings_.mostBoards);
    if (smallest_ || !(share < 1)) co_return;
    // A slow program gets fewer boards to a run, and skips sizes so that it still meets the
    // largest.
    const bool slow = examiner_.last().run.seconds - startingTime() > settings_.timeLimit / 8;
    count = slow ? std::max(count / 2, 2) : std::min(count + 2, mostBoardsInAFile);
    if (round < sizes) round = std::clamp(static_cast<int>(1.5 * share * sizes), round, sizes - 1);
    // Once every size has had its turn, half of the runs go to the largest.
    const bool largest = round >= sizes && examiner_.random.percent(50);
    puzzles = batch(count, leastSide + (largest ? sizes - 1 : round % sizes));
  }
}

Task Hunt::shrink(Trial& failure, double timeLimit, double deadline) {
  const Trial& last = examiner_.last();
  if (failure.puzzles.size() > 1) {
    co_await examiner_.tryOn(likeliestCulprit(failure), timeLimit);
    if (last.failedLike(failure)) failure = last;
  }
  Shrinker shrinker(failure.puzzles);
  while (examiner_.spent() < deadline) {
    const Puzzles* candidate = shrinker.next();
    if (candidate == nullptr) break;
    co_await examiner_.tryOn(*candidate, timeLimit);
    if (!last.failedLike(failure)) continue;
    shrinker.adopt();
    failure = last;
  }
}

/// Shrinks under a brief limit, and confirms the result under the full one.
Task Hunt::shrinkTimeOut(double deadline) {
  const double limit = examiner_.fullLimit();
  const double brief = examiner_.briefLimit(*smallest_);
  Trial small = *smallest_;
  co_await shrink(small, brief, std::min(deadline, examiner_.spent() + 50 * brief));
  if (small.puzzles == smallest_->puzzles) co_return;
  co_await examiner_.tryOn(small.puzzles, limit);
  if (examiner_.last().failed()) {
    smallest_ = examiner_.last();
    co_return;
  }
  // Now every step costs up to the whole limit, so only a few are taken.
  if (examiner_.last().passed() && examiner_.last().run.seconds > brief / 2) {
    clues_.push_back(say(slowNotStuck));
  }
  co_await shrink(*smallest_, limit, examiner_.spent() + 4 * limit);
}

/// Shrinking can end on more boards than need be, or on one far larger.
Task Hunt::lookForSmaller(double deadline) {
  const Trial& last = examiner_.last();
  const double brief = examiner_.briefLimit(*smallest_);
  const double end = examiner_.spent() + secondsOfSecondLook;
  const Puzzles& first = evidence_.back().puzzles;
  for (int round = 0; round < boardsTriedAlone + batchesOfSecondLook; ++round) {
    Puzzles puzzles;
    if (round < boardsTriedAlone) {
      if (smallest_->puzzles.size() == 1 || round >= first.size()) continue;
      puzzles.push_back(first[round]);
    } else {
      const int side =
          examiner_.contest.leastSide() + (round - boardsTriedAlone) / batchesAtEachSize;
      if (side >= longestSideOf(smallest_->puzzles)) break;
      puzzles = batch(mostBoardsInAFile, side);
    }
    if (examiner_.spent() > end) break;
    co_await examiner_.tryOn(puzzles, brief);
    if (!last.failedLike(*smallest_)) continue;
    Trial other = last;
    co_await shrink(other, brief, deadline);
    if (std::pair(other.puzzles.size(), totalArea(other.puzzles)) <
        std::pair(smallest_->puzzles.size(), totalArea(smallest_->puzzles))) {
      smallest_ = std::move(other);
    }
  }
}

std::optional<Failure> Hunt::failure() const {
  if (!smallest_) return std::nullopt;
  Failure found{*smallest_, lastBoardOf(*smallest_), catalogueOf(rules()), clues_};
  Catalogue& mistakes = found.mistakes;
  if (swapsSides_) {
    std::erase_if(mistakes, [](const Family& family) { return !family.solvers[0].swapsSides; });
    return found;
  }
  const auto keepThoseThatExplain = [&](const Trial& trial) {
    if (!trial.run.finished()) mistakes.clear();
    mistakes = *explanations(std::move(mistakes), trial.puzzles, trial.expected, trial.differences);
  };
  keepThoseThatExplain(*smallest_);
  std::ranges::for_each(evidence_, keepThoseThatExplain);
  if (mistakes.empty()) return found;
  FlawedSolver solver = mistakes[0].solvers[0];
  for (const Puzzle& puzzle : smallest_->puzzles) {
    found.example.attempt = solver.attempt(puzzle.board);
  }
  return found;
}

}  // namespace cornice::judge
