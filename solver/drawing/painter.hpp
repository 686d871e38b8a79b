#pragma once

#include <span>
#include <string_view>

#include "drawing/geometry.hpp"
#include "drawing/palette.hpp"

namespace cornice::drawing {

/// The few shapes that every picture is made of. One painter writes them as SVG, and another lists
/// them for the page's canvas.
class Painter {
 public:
  virtual ~Painter() = default;

  virtual void box(const Box& box, Ink ink) = 0;
  /// Its dashes and gaps are `dash` long; with 0 it is solid.
  virtual void outline(const Box& box, int width, int dash, Ink ink) = 0;
  virtual void disc(Point centre, int radius, Ink ink) = 0;
  /// With round ends.
  virtual void line(Point from, Point to, int width, Ink ink) = 0;
  virtual void polygon(std::span<const Point> corners, Ink ink) = 0;
  /// Letters or digits, centred.
  virtual void label(std::string_view text, Point centre, int size, Ink ink) = 0;
};

/// How far a label's baseline is below its centre, in percent of its size.
inline constexpr int baselineDrop = 36;

}  // namespace cornice::drawing
