#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cornice {

/// The four straight moves clockwise, then the four diagonals, which only terrain may have. Where
/// several moves are equally good, the earlier one wins.
enum class Direction : std::uint8_t {
  west,
  north,
  east,
  south,
  northWest,
  northEast,
  southEast,
  southWest
};

inline constexpr std::array directions{Direction::west, Direction::north, Direction::east,
                                       Direction::south};

inline constexpr std::array directionsWithDiagonals{
    Direction::west,      Direction::north,     Direction::east,      Direction::south,
    Direction::northWest, Direction::northEast, Direction::southEast, Direction::southWest};

constexpr bool isDiagonal(Direction heading) { return heading > Direction::south; }

/// A position, counted from 0 at the top left.
struct Square {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Square, Square) = default;
};

/// `heading` after that many quarter turns clockwise; negative turns go the other way.
constexpr Direction turned(Direction heading, int quarterTurns) {
  const auto number = static_cast<int>(heading);
  return static_cast<Direction>((number & 4) | ((number + quarterTurns) & 3));
}

constexpr Direction opposite(Direction heading) { return turned(heading, 2); }

/// One of `W`, `N`, `E` and `S`. A diagonal has no letter, and gives `?`.
constexpr char letter(Direction heading) { return "WNES????"[static_cast<int>(heading)]; }

/// One character of UTF-8: the letter, or for a diagonal an arrow.
constexpr std::string_view spelling(Direction heading) {
  constexpr std::array<std::string_view, 8> all{"W", "N", "E", "S", "↖", "↗", "↘", "↙"};
  return all[static_cast<int>(heading)];
}

/// The neighbouring square.
constexpr Square operator+(Square from, Direction heading) {
  // Two bits for each heading, the first lowest, hold its offset plus 1.
  constexpr unsigned across = 0b00'10'10'00'01'10'01'00;
  constexpr unsigned down = 0b10'10'00'00'10'01'00'01;
  const int shift = 2 * static_cast<int>(heading);
  return {from.x + static_cast<int>(across >> shift & 3) - 1,
          from.y + static_cast<int>(down >> shift & 3) - 1};
}

}  // namespace cornice
