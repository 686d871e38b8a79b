#pragma once

#include <span>
#include <string>
#include <vector>

#include "board/puzzle.hpp"
#include "formats/options.hpp"

namespace cornice {

/// What would not come back from a file in that format, as sentences for the user.
std::vector<std::string> lossesOf(std::span<const Puzzle> puzzles, Format format,
                                  const WriteOptions& options = {});

}  // namespace cornice
