#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "board.hpp"

namespace cornice {

/// Links store these values, so new rule sets go at the end.
enum class Rules : std::uint8_t { maze, curling, ice };

struct Puzzle {
  Rules rules = Rules::maze;
  Board board{};
  /// Only curling heeds it. Empty means no limit.
  std::optional<int> maxThrows{};
  /// UTF-8 without control characters, at most 100 characters.
  std::string name{};

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace cornice
