#include "rule_sets/terrain/search.hpp"

#include "rule_sets/maze/open_squares.hpp"
#include "rule_sets/maze/shortest.hpp"
#include "rule_sets/terrain/ground.hpp"
#include "rule_sets/terrain/jumps.hpp"
#include "rule_sets/terrain/landmarks.hpp"
#include "rule_sets/terrain/walk.hpp"
#include "rules/cheapest.hpp"

namespace cornice::terrain {
namespace {

/// An octile diagonal needs an open block of 2 x 2.
bool hasOpenBlock(const Board& board) {
  for (int y = 1; y < board.height(); ++y) {
    std::uint64_t lastColumn = 0;
    for (int word = 0; word < board.wordsPerRow(); ++word) {
      const std::uint64_t both =
          maze::openSquares(board, y - 1, word) & maze::openSquares(board, y, word);
      if ((both & (both << 1 | lastColumn)) != 0) return true;
      lastColumn = both >> 63;
    }
  }
  return false;
}

Route routeAsInMaze(const Board& board, int costOfMove) {
  Route route = maze::shortestRoute(board);
  route.count = costOfMove * static_cast<int>(route.moves.size());
  return route;
}

}  // namespace

Route findRoute(const Puzzle& puzzle, const Effort& effort) {
  const Board& board = puzzle.board;
  if (!board.hasSpecials() && puzzle.diagonals == Diagonals::none) return routeAsInMaze(board, 1);
  if (!board.hasSpecials() && puzzle.diagonals == Diagonals::octile) {
    return hasOpenBlock(board) ? routeByJumps(board, effort) : routeAsInMaze(board, straightFactor);
  }
  const Census census = censusOf(board);
  if (census.hasOnlyGround()) return routeOverGround(board, puzzle.diagonals, effort);
  if (hasFewLandmarks(board, census)) return routeByLandmarks(puzzle, census, effort);
  return cheapestRoute(Position(puzzle), effort);
}

}  // namespace cornice::terrain
