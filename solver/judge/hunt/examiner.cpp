#include "judge/hunt/examiner.hpp"

#include <algorithm>
#include <utility>

#include "board/squares.hpp"
#include "formats/judge/input.hpp"
#include "rules/registry.hpp"

namespace cornice::judge {
namespace {

/// So that every budget runs out, whatever times are reported.
constexpr double leastSecondsOfARun = 0.002;
constexpr double briefSeconds = 0.08;
/// No right program recurses more than a few hundred calls deep on so small a board.
constexpr int mostSquaresOfShallowBoard = 64;

}  // namespace

Examiner::Wait Examiner::tryOn(const Puzzles& puzzles, double timeLimit) {
  // Neither can fail on boards that a contest allows.
  request_ = Request{*writeJudgeInput(puzzles), timeLimit, stage};
  last_.expected = *rightAnswers(puzzles);
  last_.puzzles = puzzles;
  return {{}, this};
}

Examiner::Wait Examiner::tryOn(const Board& board, double timeLimit) {
  return tryOn(Puzzles{contest.puzzleOf(board)}, timeLimit);
}

Examiner::Wait Examiner::tryWithSidesSwapped(const Puzzles& puzzles) {
  const Wait wait = tryOn(puzzles, fullLimit());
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

void Examiner::tell(Run run) {
  const auto isShallow = [](const Puzzle& puzzle) {
    return areaOf(puzzle.board) <= mostSquaresOfShallowBoard;
  };
  if (run.ending == Ending::inconclusive && std::ranges::all_of(last_.puzzles, isShallow)) {
    run.ending = Ending::recursedTooDeep;
  }
  spent_ += std::max(leastSecondsOfARun, run.seconds + run.overhead);
  if (run.ending == Ending::exited) {
    quickest_ = std::min(quickest_.value_or(run.seconds), run.seconds);
  }
  last_.differences = compare(last_.expected, run.output);
  last_.run = std::move(run);
  request_.reset();
  waiting_.resume();
}

double Examiner::briefLimit(const Trial& failure) const {
  const double toFail = failure.timedOut() ? 0 : 2 * failure.run.seconds;
  return std::min(std::max(3 * startingTime(), toFail) + briefSeconds, fullLimit());
}

}  // namespace cornice::judge
