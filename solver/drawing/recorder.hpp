#pragma once

// Shapes and lines as flat lists of numbers, which cross to the page in one copy.

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "drawing/painter.hpp"
#include "drawing/walk.hpp"

namespace cornice::drawing {

/// Each shape is its form, its ink, how many numbers follow, and the arguments of its `Painter`
/// function in their order. A label ends with its characters.
class ShapeRecorder final : public Painter {
 public:
  enum class Form : std::uint8_t { box, outline, disc, line, polygon, label };

  std::vector<int> numbers;

  void box(const Box& box, Ink ink) override;
  void outline(const Box& box, int width, int dash, Ink ink) override;
  void disc(Point centre, int radius, Ink ink) override;
  void line(Point from, Point to, int width, Ink ink) override;
  void polygon(std::span<const Point> corners, Ink ink) override;
  void label(std::string_view text, Point centre, int size, Ink ink) override;

 private:
  /// The caller adds `more` numbers.
  void add(Form form, Ink ink, std::initializer_list<int> first, std::size_t more = 0);
};

/// Each piece is its kind and the point where it ends. A bend's corner follows.
class LineRecorder final : public Tracer {
 public:
  enum class Piece : std::uint8_t { move, line, bend, clockwise, anticlockwise };

  std::vector<int> numbers;

  void moveTo(Point to) override;
  void lineTo(Point to) override;
  void bendTo(Point corner, Point to) override;
  void turnBackTo(Point to, bool clockwise) override;

 private:
  void add(Piece piece, Point to);
};

}  // namespace cornice::drawing
