#pragma once

#include <optional>

#include "rule_sets/maze/tiles.hpp"

namespace cornice::maze {

/// Spreads from the goal, and gives the fewest detours (steps away from the start) with which it
/// reaches the start. Every square that needs no more than that ends up in `Tile::reached`.
std::optional<int> flood(const Board& board, Tiles& tiles);

}  // namespace cornice::maze
