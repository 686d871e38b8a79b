#pragma once

#include <span>
#include <string>

#include "board/puzzle.hpp"
#include "formats/options.hpp"

namespace cornice {

/// One picture, with the puzzles one below another.
std::string writeSvg(std::span<const Puzzle> puzzles, const WriteOptions& options);

/// The search for the puzzle's route is too long for a picture to wait for.
bool isTooHardForSvg(const Puzzle& puzzle);

}  // namespace cornice
