#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/effort.hpp"
#include "board/puzzle.hpp"

namespace cornice::analysis {

/// Row by row, 1 where a player can come to rest, holding whatever they then hold, and never win.
/// Empty if stopped, and for rules whose moves break blocks, which have too many positions.
std::optional<std::vector<std::uint8_t>> traps(const Puzzle& puzzle, const Effort& effort = {});

}  // namespace cornice::analysis
