#pragma once

// What the parts of the SVG writer share. Every coordinate is a whole number, so that every
// platform writes the same bytes.

#include <algorithm>
#include <string>
#include <string_view>

#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "support/words.hpp"

namespace cornice::svg {

/// A square's side in a board's coordinates.
inline constexpr int unit = 100;

/// The page's light theme.
namespace colour {
inline constexpr std::string_view surface = "#fffefb";
inline constexpr std::string_view text = "#22261f";
inline constexpr std::string_view quiet = "#5f655a";
inline constexpr std::string_view field = "#fbf1d3";
inline constexpr std::string_view furrow = "#efe2ba";
inline constexpr std::string_view hedge = "#63a05c";
inline constexpr std::string_view hedgeShade = "#3c7343";
inline constexpr std::string_view left = "#d9480f";
inline constexpr std::string_view right = "#1668c7";
inline constexpr std::string_view shortest = "#35244d";
inline constexpr std::string_view ice = "#f0f9ff";
inline constexpr std::string_view iceLine = "#cfe4f2";
inline constexpr std::string_view block = "#5f84a3";
inline constexpr std::string_view blockShade = "#3d5b76";
inline constexpr std::string_view house = "#2b7bd3";
inline constexpr std::string_view arrow = "#d12f3f";
inline constexpr std::string_view granite = "#9aa3ab";
}  // namespace colour

/// A place or an offset in a board's coordinates.
struct Point {
  int x = 0;
  int y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

inline void append(std::string& text, Point point) { text += words(point.x, ' ', point.y); }

inline Point centreOf(Square square) {
  return {square.x * unit + unit / 2, square.y * unit + unit / 2};
}

inline Point towards(Direction heading, int distance) {
  const Square step = Square{} + heading;
  return {step.x * distance, step.y * distance};
}

/// A route's line. The dashes are in tenths of its width; a line with no gap is solid.
struct Pen {
  std::string_view colour;
  int width;
  int dash = 0;
  int gap = 0;
};

inline constexpr Pen leftPen{colour::left, 9, 26, 22};
inline constexpr Pen rightPen{colour::right, 11, 0, 18};
inline constexpr Pen shortestPen{colour::shortest, 11};
inline constexpr Pen arrowPen{colour::arrow, 6};

/// How large a board is shown.
struct Scale {
  explicit Scale(const Board& board) : side(std::max({board.width(), board.height(), 24})) {}

  /// The pixels that so many squares take.
  int pixels(int squares) const { return std::max(1, squares * 960 / side); }
  /// `length` in the board's coordinates, or as much more as it takes to cover `least` pixels.
  int visible(int length, int least) const { return std::max(length, least * unit * side / 960); }
  /// The squares are large enough for round corners, shadows and numbers.
  bool detailed() const { return side <= 128; }

  int side;
};

/// The markup so far. Single quotes keep the source free of escapes.
struct Drawing {
  std::string text;

  template <typename... Parts>
  void add(const Parts&... parts) {
    using cornice::append;
    (append(text, parts), ...);
  }

  void disc(Point at, int radius, std::string_view fill);
  void label(std::string_view label, Point at, int size, std::string_view fill);
  /// Opens a group whose paths are drawn with the pen, at that width.
  void takePen(const Pen& pen, int width, bool patterned);
  /// The surface, ruled into squares if they are large enough.
  void ground(const Board& board, std::string_view surface, std::string_view ruling);
  /// Plain squares, for a board that is too large for detail.
  void flatWalls(const Board& board, std::string_view fill);
  /// The path's shapes, grown by `radius` into round corners, over their own shadow.
  void raised(std::string_view path, int radius, std::string_view top, std::string_view shade);
};

void drawMaze(Drawing& drawing, const Board& board, const Solution& solution);

/// Curling and ice.
void drawRink(Drawing& drawing, const Puzzle& puzzle, const Moves& moves);

}  // namespace cornice::svg
