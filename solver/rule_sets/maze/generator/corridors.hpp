#pragma once

#include "board/board.hpp"
#include "generate/options.hpp"
#include "support/random.hpp"

namespace cornice::maze {

/// A winding, unbiased or braided maze, from the west side to the east. Both sides must be odd.
Board corridorMaze(int width, int height, MazeStyle style, bool confound, Random& random);

}  // namespace cornice::maze
