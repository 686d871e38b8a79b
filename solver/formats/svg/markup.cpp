#include "formats/svg/markup.hpp"

namespace cornice::svg {
namespace {

/// XML parsers limit an attribute's length.
constexpr int mostLinesInPath = 10'000;

/// Writes a path in relative moves, which take the fewest bytes.
class PathWriter final : public drawing::Tracer {
 public:
  explicit PathWriter(Markup& markup) : markup_(markup) {}

  void moveTo(Point to) override {
    markup_.add("<path d='M", to);
    at_ = to;
  }

  void lineTo(Point to) override {
    if (++lines_ % mostLinesInPath == 0) {
      markup_.add("'/>\n");
      moveTo(at_);
    }
    const Point way = to - at_;
    if (way.x != 0 && way.y != 0) markup_.add('l', way);
    if (way.x != 0 && way.y == 0) markup_.add('h', way.x);
    if (way.x == 0 && way.y != 0) markup_.add('v', way.y);
    at_ = to;
  }

  void bendTo(Point corner, Point to) override {
    markup_.add('q', corner - at_, ' ', to - at_);
    at_ = to;
  }

  /// A radius that is too small grows until the arc is half a circle.
  void turnBackTo(Point to, bool clockwise) override {
    markup_.add("a1 1 0 0 ", clockwise ? "1 " : "0 ", to - at_);
    at_ = to;
  }

 private:
  Markup& markup_;
  Point at_;
  int lines_ = 0;
};

}  // namespace

void Markup::openRect(const Box& box) {
  add("<rect x='", box.corner.x, "' y='", box.corner.y, "' width='", box.size.x, "' height='",
      box.size.y, "'");
  if (box.radius > 0) add(" rx='", box.radius, "'");
}

void Markup::box(const Box& box, Ink ink) {
  openRect(box);
  add(" fill='", ink, "'/>\n");
}

void Markup::outline(const Box& box, int width, int dash, Ink ink) {
  openRect(box);
  if (dash > 0) add(" stroke-dasharray='", dash, "'");
  add(" fill='none' stroke='", ink, "' stroke-width='", width, "'/>\n");
}

void Markup::disc(Point centre, int radius, Ink ink) {
  add("<circle cx='", centre.x, "' cy='", centre.y, "' r='", radius, "' fill='", ink, "'/>\n");
}

void Markup::line(Point from, Point to, int width, Ink ink) {
  add("<path d='M", from, 'L', to, "' stroke='", ink, "' stroke-width='", width, "'/>\n");
}

void Markup::polygon(std::span<const Point> corners, Ink ink) {
  add("<polygon fill='", ink, "' points='", corners.front());
  for (const Point corner : corners.subspan(1)) add(' ', corner);
  add("'/>\n");
}

void Markup::label(std::string_view label, Point centre, int size, Ink ink) {
  add("<text x='", centre.x, "' y='", centre.y + size * drawing::baselineDrop / 100,
      "' font-size='", size, "' font-weight='700' text-anchor='middle' fill='", ink, "'>", label,
      "</text>\n");
}

void Markup::takePen(const Pen& pen) {
  add("<g fill='none' stroke='", pen.ink, "' stroke-width='", pen.width, "'");
  if (pen.gap > 0) add(" stroke-dasharray='", pen.dash, ' ', pen.gap, "'");
  add(">\n");
}

void Markup::walk(Square start, std::span<const Direction> moves, const Pen& pen, bool rounded) {
  if (moves.empty()) return;
  takePen(pen);
  PathWriter path(*this);
  drawing::traceWalk(path, start, moves, pen.aside, rounded);
  add("'/>\n</g>\n");
}

void Markup::flatSquares(const Board& board, Ink ink, const std::function<bool(Square)>& has) {
  // In whole squares and relative moves, which take the fewest bytes.
  add("<g transform='translate(0 ", drawing::unit / 2, ") scale(", drawing::unit, ")' stroke='",
      ink, "' stroke-linecap='butt'>\n");
  for (int y = 0; y < board.height(); ++y) {
    add("<path d='M0 ", y);
    int pen = 0;
    for (int x = 0; x < board.width(); ++x) {
      const int first = x;
      while (x < board.width() && has({x, y})) ++x;
      if (x == first) continue;
      add('m', first - pen, " 0h", x - first);
      pen = x;
    }
    add("'/>\n");
  }
  add("</g>\n");
}

}  // namespace cornice::svg
