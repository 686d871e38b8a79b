#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "board.hpp"

namespace cornice {

/// Links store these values, so new rule sets go at the end.
enum class Rules : std::uint8_t { maze, curling, ice, terrain };

/// The moves of terrain. Links store these values.
enum class Diagonals : std::uint8_t {
  none,
  king,    ///< All eight, each at the cost of the square entered.
  octile,  ///< All eight, at 10 times that cost or 14 on a diagonal, which cuts no corner.
};

struct Puzzle {
  Rules rules = Rules::maze;
  Board board{};
  /// Only curling heeds it. Empty means no limit.
  std::optional<int> maxThrows{};
  /// UTF-8 without control characters, at most 100 characters.
  std::string name{};
  /// Only terrain heeds it.
  Diagonals diagonals = Diagonals::none;
  /// For the player. Like a name, with at most 280 characters.
  std::string note{};

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace cornice
