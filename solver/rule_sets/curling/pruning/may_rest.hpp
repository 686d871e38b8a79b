#pragma once

#include <cstdint>
#include <vector>

#include "board/board.hpp"

namespace cornice::curling {

/// Row by row, 0 where the stone is proved never to rest, and 1 elsewhere.
std::vector<std::uint8_t> mayRest(const Board& board);

}  // namespace cornice::curling
