#include "formats/svg/marks.hpp"

#include <algorithm>

#include "board/squares.hpp"

namespace cornice::svg {
namespace {

// In hundredths of a square.
constexpr int largestLabel = 42;
constexpr int labelRoom = 95;
constexpr int labelDisc = 34;
constexpr int frameWidth = 8;
constexpr Point cornerLabel{73, 81};

}  // namespace

void addTints(Markup& markup, const Board& board, const StepMarks& marks) {
  if (std::ssize(marks.shades) != areaOf(board)) return;
  for (int shade = 1; const auto& [colour, percent] : marks.tints) {
    const auto found = std::ranges::find(drawing::palette, colour, &drawing::Colour::name);
    if (found == drawing::palette.end()) continue;
    markup.add("<g opacity='", percent, "%'>\n");
    markup.flatSquares(
        board, static_cast<Ink>(found - drawing::palette.begin()),
        [&](Square square) { return marks.shades[indexOf(board, square)] == shade; });
    markup.add("</g>\n");
    ++shade;
  }
}

void addLabels(Markup& markup, const StepMarks& marks, bool aside, drawing::Zoom zoom) {
  for (const Square square : marks.framed) {
    markup.outline({drawing::cornerOf(square), {drawing::unit, drawing::unit}}, frameWidth, 0,
                   Ink::marker);
  }
  if (!zoom.detailed) return;
  for (const auto& [square, text, onRoute] : marks.labels) {
    const Point at = aside ? drawing::cornerOf(square) + cornerLabel : drawing::centreOf(square);
    const int size = std::min(largestLabel, labelRoom / std::max(1, static_cast<int>(text.size())));
    if (onRoute) markup.disc(at, labelDisc, Ink::marker);
    markup.label(text, at, aside ? size / 2 : size, onRoute ? Ink::onMarker : Ink::marker);
  }
}

}  // namespace cornice::svg
