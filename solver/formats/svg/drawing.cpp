#include "formats/svg/drawing.hpp"

namespace cornice::svg {

void Drawing::disc(Point at, int radius, std::string_view fill) {
  add("<circle cx='", at.x, "' cy='", at.y, "' r='", radius, "' fill='", fill, "'/>\n");
}

void Drawing::label(std::string_view label, Point at, int size, std::string_view fill) {
  add("<text x='", at.x, "' y='", at.y + size * 36 / 100, "' font-size='", size,
      "' font-weight='700' text-anchor='middle' fill='", fill, "'>", label, "</text>\n");
}

void Drawing::takePen(const Pen& pen, int width, bool patterned) {
  add("<g fill='none' stroke='", pen.colour, "' stroke-linecap='round' stroke-width='", width, "'");
  if (patterned && pen.gap > 0) {
    add(" stroke-dasharray='", (pen.dash * width + 9) / 10, ' ', (pen.gap * width + 9) / 10, "'");
  }
  add(">\n");
}

void Drawing::ground(const Board& board, std::string_view surface, std::string_view ruling) {
  const Point size{board.width() * unit, board.height() * unit};
  const Scale scale(board);
  add("<g stroke='", ruling, "' stroke-width='", scale.visible(2, 1), "'><rect width='", size.x,
      "' height='", size.y, "' rx='24' fill='", surface, "'/>");
  if (scale.detailed()) {
    add("<path d='");
    for (int x = unit; x < size.x; x += unit) add('M', Point{x, 0}, 'V', size.y);
    for (int y = unit; y < size.y; y += unit) add('M', Point{0, y}, 'H', size.x);
    add("'/>");
  }
  add("</g>\n");
}

void Drawing::flatWalls(const Board& board, std::string_view fill) {
  // In whole squares and relative moves, which take the fewest bytes.
  add("<g transform='translate(0 ", unit / 2, ") scale(", unit, ")' stroke='", fill, "'>\n");
  for (int y = 0; y < board.height(); ++y) {
    add("<path d='M0 ", y);
    int pen = 0;
    for (int x = 0; x < board.width(); ++x) {
      const int first = x;
      while (x < board.width() && board.isWall({x, y})) ++x;
      if (x == first) continue;
      add('m', first - pen, " 0h", x - first);
      pen = x;
    }
    add("'/>\n");
  }
  add("</g>\n");
}

void Drawing::raised(std::string_view path, int radius, std::string_view top,
                     std::string_view shade) {
  // The path is repeated, since the id that <use> needs could clash in a page that inlines it.
  const auto layer = [&](std::string_view fill, int drop) {
    add("<path transform='translate(0 ", drop, ")' fill='", fill, "' stroke='", fill,
        "' stroke-width='", 2 * radius, "' d='", path, "'/>\n");
  };
  layer(shade, 5);
  layer(top, -3);
}

}  // namespace cornice::svg
