#pragma once

// A picture's coordinates are whole numbers, so that every platform draws the same one.

#include <algorithm>

#include "board/direction.hpp"

namespace cornice::drawing {

/// A square's side.
inline constexpr int unit = 100;

/// A place or an offset.
struct Point {
  int x = 0;
  int y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point percent(int share) const { return {x * share / 100, y * share / 100}; }
  friend constexpr bool operator==(Point, Point) = default;
};

/// A rectangle whose corners are rounded to `radius`.
struct Box {
  Point corner;
  Point size;
  int radius = 0;
};

constexpr Point cornerOf(Square square) { return {square.x * unit, square.y * unit}; }

constexpr Point centreOf(Square square) { return cornerOf(square) + Point{unit / 2, unit / 2}; }

constexpr Point towards(Direction heading, int distance) {
  const Square step = Square{} + heading;
  // 707 thousandths is the side of a square whose diagonal is 1.
  const int along = isDiagonal(heading) ? distance * 707 / 1000 : distance;
  return {step.x * along, step.y * along};
}

/// How large a board is shown.
struct Zoom {
  /// The pixels that a thousand squares take; at least 1.
  int pixelsPerThousand;
  /// Few enough squares are in view for each wall to have a shape of its own.
  bool detailed = true;
  /// For printing: bare ground, and little ink.
  bool paper = false;

  /// The length that covers so many tenths of a pixel.
  constexpr int tenths(int count) const {
    return std::max(1, (count * unit * 100 + pixelsPerThousand / 2) / pixelsPerThousand);
  }
  constexpr int pixels(int count) const { return tenths(10 * count); }
  constexpr bool squaresCover(int pixels) const { return pixelsPerThousand >= 1000 * pixels; }
};

}  // namespace cornice::drawing
