#pragma once

// Between a byte a square, row by row, and a board's bits.

#include <cstdint>
#include <string_view>
#include <vector>

#include "board/puzzle.hpp"

namespace cornice::js {

/// Whether every byte is 0 or 1.
bool areWalls(std::string_view squares);

/// The board has no walls yet. `squares` has its size, and passes `areWalls`.
void fillWalls(Board& board, std::string_view squares);

std::vector<std::uint8_t> wallsOf(const Puzzle& puzzle);

}  // namespace cornice::js
