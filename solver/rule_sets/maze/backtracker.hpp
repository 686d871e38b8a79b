#pragma once

#include "board/board.hpp"
#include "support/random.hpp"

namespace cornice::maze {

Board solidBoard(int width, int height);

/// Digs from `from`, two squares at a time, into all the solid ground that it can reach.
void digDepthFirst(Board& board, Square from, Random& random);

}  // namespace cornice::maze
