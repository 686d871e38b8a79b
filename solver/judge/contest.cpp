#include "judge/contest.hpp"

#include <algorithm>
#include <cstdlib>

#include "board/squares.hpp"
#include "rules/maze/shortest.hpp"
#include "rules/registry.hpp"

namespace cornice::judge {
namespace {

int edgesTouched(const Board& board, Square square) {
  return std::ranges::count_if(directions,
                               [&](Direction d) { return !board.contains(square + d); });
}

bool isContestMaze(const Board& board) {
  for (const Square square : squaresOf(board)) {
    const int edges = edgesTouched(board, square);
    const bool isDoor = square == board.start || square == board.goal;
    if (isDoor ? edges != 1 : edges > 0 && !board.isWall(square)) return false;
  }
  return distance(board.start, board.goal) > 1 &&
         maze::shortestRoute(board).outcome == Outcome::solved;
}

}  // namespace

Puzzle Contest::puzzleOf(Board board) const {
  return {.rules = rules, .board = std::move(board), .maxThrows = ruleSetOf(rules).defaultLimit};
}

bool Contest::allows(const Board& board) const {
  return board.width() >= leastWidth && board.height() >= leastHeight &&
         std::max(board.width(), board.height()) <= mostSide && board.start != board.goal &&
         board.isOpen(board.start) && board.isOpen(board.goal) &&
         (rules != Rules::maze || isContestMaze(board));
}

std::optional<Contest> contestOf(Rules rules) {
  for (const Contest& contest : {mazeContest, curlingContest}) {
    if (contest.rules == rules) return contest;
  }
  return std::nullopt;
}

}  // namespace cornice::judge
