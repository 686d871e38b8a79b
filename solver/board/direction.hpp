#pragma once

#include <array>
#include <cstdint>

namespace cornice {

/// Clockwise. Where several moves are equally good, the earlier one wins.
enum class Direction : std::uint8_t { west, north, east, south };

inline constexpr std::array directions{Direction::west, Direction::north, Direction::east,
                                       Direction::south};

/// A position, counted from 0 at the top left.
struct Square {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Square, Square) = default;
};

/// `heading` after that many quarter turns clockwise; negative turns go the other way.
constexpr Direction turned(Direction heading, int quarterTurns) {
  return static_cast<Direction>((static_cast<int>(heading) + quarterTurns) & 3);
}

constexpr Direction opposite(Direction heading) { return turned(heading, 2); }

/// One of `W`, `N`, `E` and `S`.
constexpr char letter(Direction heading) { return "WNES"[static_cast<int>(heading)]; }

/// The neighbouring square.
constexpr Square operator+(Square from, Direction heading) {
  return {from.x + (heading == Direction::east) - (heading == Direction::west),
          from.y + (heading == Direction::south) - (heading == Direction::north)};
}

}  // namespace cornice
