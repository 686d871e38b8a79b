#pragma once

#include <span>
#include <vector>

#include "board/puzzle.hpp"
#include "formats/options.hpp"

namespace cornice {

/// What would not come back from a file in that format.
std::vector<Message> lossesOf(std::span<const Puzzle> puzzles, Format format);

}  // namespace cornice
