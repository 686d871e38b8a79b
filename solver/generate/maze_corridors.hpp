#pragma once

#include "board/board.hpp"
#include "board/random.hpp"
#include "generate/options.hpp"

namespace cornice {

/// A winding, unbiased or braided maze, from the west side to the east. Both sides must be odd.
Board corridorMaze(int width, int height, MazeStyle style, bool confound, Random& random);

}  // namespace cornice
