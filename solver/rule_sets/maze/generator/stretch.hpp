#pragma once

#include "board/board.hpp"
#include "support/random.hpp"

namespace cornice::maze {

/// The same maze, one square wider, with no new way through and seldom a thicker wall. It must have
/// the contest's form, with the start and the goal in opposite sides.
Board widened(const Board& board, Random& random);

}  // namespace cornice::maze
