#pragma once

#include "rule_sets/maze/backtracker.hpp"

namespace cornice::test {

/// A perfect maze, with one way between any two open squares, dug depth-first. Its rooms are the
/// squares whose coordinates are both odd, so an even side ends in a double wall. The start is the
/// top left room and the goal the bottom right one: each side must be 3 or more, and one 5 or more.
inline Board backtrackerMaze(int width, int height, Random& random) {
  Board board = maze::solidBoard(width, height);
  board.start = {1, 1};
  board.goal = {(width - 3) | 1, (height - 3) | 1};
  maze::digDepthFirst(board, board.start, random);
  return board;
}

}  // namespace cornice::test
