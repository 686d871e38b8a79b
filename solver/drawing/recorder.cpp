#include "drawing/recorder.hpp"

namespace cornice::drawing {

void ShapeRecorder::add(Form form, Ink ink, std::initializer_list<int> first, std::size_t more) {
  numbers.insert(numbers.end(), {static_cast<int>(form), static_cast<int>(ink),
                                 static_cast<int>(first.size() + more)});
  numbers.insert(numbers.end(), first);
}

void ShapeRecorder::box(const Box& box, Ink ink) {
  add(Form::box, ink, {box.corner.x, box.corner.y, box.size.x, box.size.y, box.radius});
}

void ShapeRecorder::outline(const Box& box, int width, int dash, Ink ink) {
  add(Form::outline, ink,
      {box.corner.x, box.corner.y, box.size.x, box.size.y, box.radius, width, dash});
}

void ShapeRecorder::disc(Point centre, int radius, Ink ink) {
  add(Form::disc, ink, {centre.x, centre.y, radius});
}

void ShapeRecorder::line(Point from, Point to, int width, Ink ink) {
  add(Form::line, ink, {from.x, from.y, to.x, to.y, width});
}

void ShapeRecorder::polygon(std::span<const Point> corners, Ink ink) {
  add(Form::polygon, ink, {}, 2 * corners.size());
  for (const Point corner : corners) numbers.insert(numbers.end(), {corner.x, corner.y});
}

void ShapeRecorder::label(std::string_view text, Point centre, int size, Ink ink) {
  add(Form::label, ink, {centre.x, centre.y, size}, text.size());
  for (const char character : text) numbers.push_back(static_cast<unsigned char>(character));
}

void LineRecorder::add(Piece piece, Point to) {
  numbers.insert(numbers.end(), {static_cast<int>(piece), to.x, to.y});
}

void LineRecorder::moveTo(Point to) { add(Piece::move, to); }

void LineRecorder::lineTo(Point to) { add(Piece::line, to); }

void LineRecorder::bendTo(Point corner, Point to) {
  add(Piece::bend, to);
  numbers.insert(numbers.end(), {corner.x, corner.y});
}

void LineRecorder::turnBackTo(Point to, bool clockwise) {
  add(clockwise ? Piece::clockwise : Piece::anticlockwise, to);
}

}  // namespace cornice::drawing
