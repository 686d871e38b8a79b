#pragma once

#include "board/board.hpp"
#include "board/effort.hpp"
#include "board/error.hpp"
#include "generate/options.hpp"
#include "support/random.hpp"

namespace cornice {

/// A curling or ice board with exactly the par asked for, or an error that gives the nearest par
/// found. With no par asked for, it aims at one that suits the size and may settle for less.
/// `Progress::best` is the nearest par so far. The size and the par must be within the limits.
Result<Board> slidingBoard(const GenerateOptions& options, Random& random, const Effort& effort);

}  // namespace cornice
