#include "judge/hunt/clues.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "board/squares.hpp"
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
               "for each board, a write out of bounds, or input that is left unread.");
CORNICE_PHRASE(wrongWay, "clue-straight",
               "It is wrong on straight routes that go {heading}, and right on the same boards "
               "turned any other way. Look at that direction's entry or branch.");
CORNICE_PHRASE(leftPastEdge, "clue-left-past-edge",
               "It is right again once the last board is as large as the one before. Look for a "
               "read past the right or bottom edge, where the earlier board still lies.");
CORNICE_PHRASE(losesCount, "clue-loses-count",
               "It is right on each of these boards alone, but prints too little or too much for "
               "them together. Look at the loop over the boards, and at each answer's newline.");
CORNICE_PHRASE(strayOutput, "clue-stray-output",
               "It prints something that is no answer. Look for debugging output, a prompt, or an "
               "answer to the line that ends the input.");

/// So many boards are tried even when no suspect is left, to see what the wrong numbers share.
constexpr int leastSurveyed = 50;
constexpr int mostSurveyed = 240;
/// Every board of a survey is about as large as the failure, and is solved several times.
constexpr int mostSquaresSurveyed = 200 * 200;
/// Each costs its whole limit. After so many, only boards that should pass are tried, and after
/// twice as many, none.
constexpr int mostTimeOuts = 12;
/// A program that is slow to start gets this many runs more than the seconds would hold.
constexpr int startsAllowedForClues = 10;
/// Over more boards than this, time adds up with nothing left over.
constexpr int mostBoardsOfAHang = 3;
/// Boards this much larger than the smallest failure have room for other routes.
constexpr int roomToVary = 3;
/// The sides of the boards with one straight route. Three that agree are no coincidence.
constexpr std::array sidesOfStraightRoutes{5, 6, 7};

bool isStray(const Difference& difference) {
  return difference.kind == Difference::Kind::extra ||
         difference.kind == Difference::Kind::notANumber;
}

/// For a failure that takes several boards.
Task findWhatIsLeftOver(Examiner& examiner, const Trial& failure, std::vector<Message>& clues) {
  const Puzzles& puzzles = failure.puzzles;
  if (failure.timedOut() && puzzles.size() > mostBoardsOfAHang) co_return;
  const double limit = examiner.briefLimit(failure);
  for (const Puzzle& puzzle : puzzles) {
    co_await examiner.tryOn(puzzle.board, limit);
    if (!examiner.last().passed()) co_return;
  }
  const bool miscounts = failure.run.finished() && !failure.wellFormed();
  clues.push_back(say(miscounts ? losesCount : leftOver));
  if (miscounts || puzzles.size() > 2) co_return;

  // Size is the cause if padding the second board mends it, and boards of one size never fail.
  Puzzles pair = puzzles;
  pair[1].board = paddedTo(pair[1].board, sizeOf(pair[0].board), examiner.contest.border);
  if (pair == puzzles || !examiner.contest.allows(pair)) co_return;
  co_await examiner.tryOn(pair, limit);
  if (!examiner.last().passed()) co_return;
  const Square size = sizeOf(pair[1].board);
  Puzzles alike(examiner.contest.mostBoards(std::max(size.x, size.y)), puzzles[0]);
  for (Puzzle& puzzle : alike) {
    puzzle.board =
        examiner.contest.boardOfSize(size.x + roomToVary, size.y + roomToVary, examiner.random);
  }
  if (!examiner.contest.allows(alike[0].board)) co_return;
  co_await examiner.tryOn(alike, limit);
  if (examiner.last().passed()) clues.push_back(say(leftPastEdge));
}

/// A square board with nothing on it but one straight route: door to door if the contest has a
/// border, and otherwise clear of the edges.
Board straightRoute(const Contest& contest, int side, Direction heading) {
  Board board(side, side);
  const int inset = contest.border > 0 ? 0 : 1;
  board.start = {inset, side / 2};
  board.goal = {side - 1 - inset, side / 2};
  for (const Square square : squaresOf(board)) {
    board.setWall(square, contest.border > 0 && square.y != side / 2);
  }
  const Square step = Square{} + heading;
  if (step.x + step.y < 0) board = mirrored(board, &Square::x);
  return step.y != 0 ? transposed(board) : board;
}

/// A wrong entry in a table of directions also invents routes, so its failures share no trait.
Task findWrongWay(Examiner& examiner, double limit, std::vector<Message>& clues) {
  unsigned before = 0;
  for (const int side : sidesOfStraightRoutes) {
    unsigned wrong = 0;
    for (const Direction heading : directions) {
      const Board board = straightRoute(examiner.contest, side, heading);
      if (!examiner.contest.allows(board)) co_return;
      co_await examiner.tryOn(board, limit);
      if (!examiner.last().passed()) wrong |= 1U << static_cast<int>(heading);
    }
    if (!std::has_single_bit(wrong | before) || wrong == 0) co_return;
    before = wrong;
  }
  clues.push_back(say(wrongWay, headingName(static_cast<Direction>(std::countr_zero(before)))));
}

}  // namespace

Task findClues(Examiner& examiner, const Trial& smallest, const Trial& first, double seconds,
               std::vector<Message>& clues) {
  const double limit = examiner.briefLimit(smallest);
  const double deadline =
      examiner.spent() + seconds + startsAllowedForClues * examiner.startingTime();
  const Trial& last = examiner.last();
  if (!smallest.timedOut()) {
    co_await examiner.tryOn(smallest.puzzles);
    const bool comparable = last.run.finished() && smallest.run.finished();
    if (last.passed() || (comparable && last.differences != smallest.differences)) {
      clues.push_back(say(unsteady));
    }
    if (last.passed()) co_return;
  }

  Misses misses(examiner.contest.rules);
  misses.add(smallest);
  if (smallest.puzzles.size() > 1) {
    co_await findWhatIsLeftOver(examiner, smallest, clues);
    misses.add(first);
    misses.sayWhichCounts(clues);
    co_return;
  }

  if (smallest.run.finished() && std::ranges::any_of(smallest.differences, isStray)) {
    clues.push_back(say(strayOutput));
  }

  if (totalArea(smallest.puzzles) > mostSquaresSurveyed) co_return;
  Survey survey(examiner.contest, examiner.random);
  survey.add(smallest, misses.suspects());
  for (int round = 0, timeOuts = 0; round < mostSurveyed && examiner.spent() < deadline; ++round) {
    if (round >= leastSurveyed && !survey.hasSuspects()) break;
    const std::optional<Board> board = survey.nextBoard(timeOuts >= mostTimeOuts);
    if (!board) continue;
    co_await examiner.tryOn(*board, limit);
    if (last.timedOut() && ++timeOuts == 2 * mostTimeOuts) break;
    misses.add(last);
    survey.add(last, misses.suspects());
  }
  misses.sayWhichCounts(clues);
  const std::size_t before = clues.size();
  survey.sayWhen(clues);
  // A crash past one edge of an array is no fault of the direction that leads there.
  const bool crashed = smallest.run.ending == Ending::crashed;
  if (clues.size() == before && !crashed) co_await findWrongWay(examiner, limit, clues);
  misses.sayHowFarOff(clues, clues.size() == before);
}

}  // namespace cornice::judge
