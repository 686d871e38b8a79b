#pragma once

#include "board/board.hpp"
#include "support/random.hpp"

namespace cornice::maze {

/// Rooms that can all be reached, with the start in the west side and the goal in the east.
Board roomsMaze(int width, int height, Random& random);

}  // namespace cornice::maze
