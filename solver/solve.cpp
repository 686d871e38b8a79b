#include <utility>

#include "board/limits.hpp"
#include "cornice.hpp"
#include "curling/search.hpp"
#include "maze/shortest.hpp"
#include "maze/wall_follower.hpp"

namespace cornice {

Result<Solution> solve(const Puzzle& puzzle, const Effort& effort) {
  if (auto checked = checkPuzzle(puzzle); !checked) return std::unexpected(checked.error());
  const Board& board = puzzle.board;
  switch (puzzle.rules) {
    case Rules::maze:
      return Solution{.shortest = maze::shortestRoute(board),
                      .left = maze::followWall(board, maze::Hand::left),
                      .right = maze::followWall(board, maze::Hand::right)};
    case Rules::curling:
      return Solution{.shortest = curling::fewestThrows(board, puzzle.maxThrows, effort)};
  }
  std::unreachable();
}

}  // namespace cornice
