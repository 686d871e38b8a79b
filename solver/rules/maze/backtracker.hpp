#pragma once

#include "board/board.hpp"
#include "support/random.hpp"

namespace cornice::maze {

Board solidBoard(int width, int height);

/// Digs from `from`, two squares at a time, into all the solid ground that it can reach.
void digDepthFirst(Board& board, Square from, Random& random);

/// A perfect maze, with one way between any two open squares, dug depth-first. Its rooms are the
/// squares whose coordinates are both odd, so an even side ends in a double wall. The start is the
/// top left room and the goal the bottom right one: each side must be 3 or more, and one 5 or more.
Board backtrackerMaze(int width, int height, Random& random);

}  // namespace cornice::maze
