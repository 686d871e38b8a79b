#pragma once

#include "board/board.hpp"
#include "board/error.hpp"
#include "generate/options.hpp"
#include "support/random.hpp"

namespace cornice {

/// A maze in the contest's form, at any size from 3 x 3: a border of wall, the start and the goal
/// in opposite sides of it, and a route between them.
Result<Board> mazeBoard(const GenerateOptions& options, Random& random);

}  // namespace cornice
