#pragma once

// Between a byte a square, row by row, and a board's walls and special squares.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "board/puzzle.hpp"

namespace cornice::js {

/// Whether every byte is 0 or 1.
bool areWalls(std::string_view squares);

/// The board has no walls yet. `squares` has its size, and passes `areWalls`.
void fillWalls(Board& board, std::string_view squares);

/// Whether some square is both. They are equally long, and the walls pass `areWalls`.
bool overlap(std::string_view walls, std::string_view specials);

void fillSpecials(Board& board, std::string_view squares);

std::vector<std::uint8_t> wallsOf(const Puzzle& puzzle);

/// Empty if every square is plain.
std::optional<std::vector<std::uint8_t>> specialsOf(const Puzzle& puzzle);

}  // namespace cornice::js
