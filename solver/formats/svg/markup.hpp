#pragma once

#include <functional>
#include <span>
#include <string>

#include "board/board.hpp"
#include "drawing/painter.hpp"
#include "drawing/walk.hpp"
#include "support/words.hpp"

namespace cornice::drawing {

inline void append(std::string& text, Point point) { text += words(point.x, ' ', point.y); }
inline void append(std::string& text, Ink ink) { text += colourOf(ink).light; }

}  // namespace cornice::drawing

namespace cornice::svg {

using drawing::Box;
using drawing::Ink;
using drawing::Pen;
using drawing::Point;

/// The SVG so far, in the light colours. Single quotes keep the source free of escapes.
class Markup final : public drawing::Painter {
 public:
  std::string text;

  template <typename... Parts>
  void add(const Parts&... parts) {
    using cornice::append;
    (append(text, parts), ...);
  }

  void box(const Box& box, Ink ink) override;
  void outline(const Box& box, int width, int dash, Ink ink) override;
  void disc(Point centre, int radius, Ink ink) override;
  void line(Point from, Point to, int width, Ink ink) override;
  void polygon(std::span<const Point> corners, Ink ink) override;
  void label(std::string_view label, Point centre, int size, Ink ink) override;

  /// Opens a group whose paths are drawn with the pen.
  void takePen(const Pen& pen);
  void walk(Square start, std::span<const Direction> moves, const Pen& pen, bool rounded);
  /// Plain squares, for a board that is too large for detail.
  void flatSquares(const Board& board, Ink ink, const std::function<bool(Square)>& has);

 private:
  void openRect(const Box& box);
};

}  // namespace cornice::svg
