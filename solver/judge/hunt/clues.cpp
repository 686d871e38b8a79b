#include "judge/hunt/clues.hpp"

#include <algorithm>

#include "judge/hunt/misses.hpp"
#include "judge/hunt/survey.hpp"
#include "judge/reshape.hpp"
#include "support/phrase.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(unsteady, "clue-unsteady",
               "It does not always print the same for the same input. Look for a variable that is "
               "read before it is set, or an index out of bounds.");
CORNICE_PHRASE(leftOver, "clue-left-over",
               "It is right on each of these boards alone, and wrong when one follows another, so "
               "something is left over. Look for a counter, mark, queue or array that is not reset "
               "for each board, or input that is left unread.");
CORNICE_PHRASE(leftPastEdge, "clue-left-past-edge",
               "It is right again once the last board is as large as the one before. Look for a "
               "read past the right or bottom edge, where the earlier board still lies.");
CORNICE_PHRASE(losesCount, "clue-loses-count",
               "It is right on each of these boards alone, but prints too little or too much for "
               "them together. Look at the loop over the boards, and at each answer's newline.");

constexpr int mostSurveyed = 320;
/// Each costs its whole limit. After so many, only boards that should pass are tried.
constexpr int mostTimeOuts = 12;
constexpr int startsAllowedForClues = 10;

/// For a failure that takes several boards.
Task findWhatIsLeftOver(Examiner& examiner, const Trial& failure, std::vector<Message>& clues) {
  const Puzzles& puzzles = failure.puzzles;
  // The time of many boards adds up with nothing left over.
  if (failure.timedOut() && puzzles.size() > 3) co_return;
  const double limit = examiner.briefLimit(failure);
  for (const Puzzle& puzzle : puzzles) {
    co_await examiner.tryOn(puzzle.board, limit);
    if (!examiner.last().passed()) co_return;
  }
  const bool miscounts = failure.run.finished() && !failure.wellFormed();
  clues.push_back(say(miscounts ? losesCount : leftOver));
  if (miscounts || puzzles.size() > 2) co_return;

  // Where a board fails after itself, or after one of its own size, size is not the cause.
  Puzzles pair = puzzles;
  pair[1].board = paddedTo(pair[1].board, sizeOf(pair[0].board), examiner.contest.border);
  if (pair == puzzles) co_return;
  co_await examiner.tryOn(pair, limit);
  if (!examiner.last().passed()) co_return;
  const Square size = sizeOf(pair[1].board);
  Puzzles alike(mostBoardsInAFile, puzzles[0]);
  for (Puzzle& puzzle : alike) {
    puzzle.board = examiner.contest.trialBoard(size.x + 3, size.y + 3, examiner.random);
  }
  if (!examiner.contest.allows(alike[0].board)) co_return;
  co_await examiner.tryOn(alike, limit);
  if (examiner.last().passed()) clues.push_back(say(leftPastEdge));
}

}  // namespace

Task findClues(Examiner& examiner, const Trial& smallest, const Trial& first, double seconds,
               std::vector<Message>& clues) {
  const double limit = examiner.briefLimit(smallest);
  const double deadline =
      examiner.spent() + seconds + startsAllowedForClues * examiner.startingTime();
  const Trial& last = examiner.last();
  if (smallest.run.finished()) {
    co_await examiner.tryOn(smallest.puzzles, examiner.fullLimit());
    if (last.run.finished() && last.run.output != smallest.run.output) {
      clues.push_back(say(unsteady));
      co_return;
    }
  }

  Misses misses(examiner.contest.rules);
  misses.add(smallest);
  if (smallest.puzzles.size() > 1) {
    co_await findWhatIsLeftOver(examiner, smallest, clues);
    misses.add(first);
    misses.sayWhichCounts(clues);
    co_return;
  }

  Survey survey(examiner.contest, examiner.random);
  survey.add(smallest, misses.suspects());
  for (int round = 0, timeOuts = 0; round < mostSurveyed && examiner.spent() < deadline; ++round) {
    const std::optional<Board> board = survey.nextBoard(timeOuts >= mostTimeOuts);
    if (!board) continue;
    co_await examiner.tryOn(*board, limit);
    if (last.timedOut() && ++timeOuts == 2 * mostTimeOuts) break;
    misses.add(last);
    survey.add(last, misses.suspects());
  }
  misses.sayWhichCounts(clues);
  const bool foundCondition = survey.sayWhen(clues);
  misses.sayHowFarOff(clues, !foundCondition);
}

}  // namespace cornice::judge
