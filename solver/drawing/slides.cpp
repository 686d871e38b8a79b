#include "drawing/slides.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "drawing/specials.hpp"
#include "support/words.hpp"

namespace cornice::drawing {
namespace {

constexpr int trackGap = 36;
constexpr int widestSpread = 70;
/// In pixels a square.
constexpr int smallestNumbered = 12;

bool isLevel(const Leg& leg) { return leg.from.y == leg.to.y; }

/// Rows get the even numbers, and columns the odd ones.
std::size_t lineOf(const Leg& leg) { return isLevel(leg) ? 2 * leg.from.y : 2 * leg.from.x + 1; }

std::size_t linesOf(const Legs& legs) {
  std::size_t lines = 0;
  for (const Leg& leg : legs) lines = std::max(lines, lineOf(leg) + 1);
  return lines;
}

/// How far each leg's track lies from the middle of its row or column.
std::vector<Point> shiftsOf(const Legs& legs, const std::vector<int>& tracks) {
  std::vector<int> lastTracks(linesOf(legs));
  for (std::size_t index = 0; index < legs.size(); ++index) {
    int& last = lastTracks[lineOf(legs[index])];
    last = std::max(last, tracks[index]);
  }
  std::vector<Point> shifts;
  for (const Leg& leg : legs) {
    const int last = lastTracks[lineOf(leg)];
    const int spread = std::min(trackGap * last, widestSpread);
    const int aside = last == 0 ? 0 : spread * tracks[shifts.size()] / last - spread / 2;
    shifts.push_back(isLevel(leg) ? Point{0, aside} : Point{aside, 0});
  }
  return shifts;
}

int widthAt(Zoom zoom) { return std::max(arrowPen.width, zoom.tenths(15)); }

/// Only where the stone stops is there a head.
void drawArrow(Painter& painter, const Arrow& arrow, Zoom zoom) {
  const int width = widthAt(zoom);
  if (!arrow.isLast) return painter.line(arrow.from, arrow.to, width, arrowPen.ink);
  const int head = std::min(width * 10 / 3, unit / 2);
  const Point neck = arrow.to - towards(arrow.heading, head);
  const Point wing = towards(turned(arrow.heading, 1), head * 3 / 5);
  painter.line(arrow.from, neck, width, arrowPen.ink);
  painter.polygon(std::array{arrow.to, neck + wing, neck - wing}, arrowPen.ink);
}

void drawNumber(Painter& painter, const Arrow& arrow, std::size_t number, Zoom zoom) {
  const int radius = std::max(16, zoom.pixels(7));
  const Point at = arrow.from + towards(arrow.heading, 30);
  painter.disc(at, radius, arrowPen.ink);
  painter.label(words(number), at, radius * (number > 99 ? 90 : 125) / 100, Ink::ice);
}

void drawBroken(Painter& painter, Square square, std::size_t number, Zoom zoom) {
  painter.box(blockAt(square), Ink::brokenBlock);
  painter.outline(blockAt(square), std::max(2, zoom.pixels(1)), 8, Ink::block);
  if (!zoom.squaresCover(smallestNumbered)) return;
  // In the corner, since later throws may cross the square.
  const int size = std::clamp(zoom.pixels(9), 22, 40);
  const Point at = cornerOf(square) + Point{13 + size / 2, 11 + size / 2};
  painter.label(words(number), at, size, Ink::block);
}

}  // namespace

Legs legsOf(std::span<const PlayedStep> slides) {
  Legs legs;
  for (const PlayedStep& slide : slides) {
    for (const Leg& leg : slide.legs()) {
      if (leg.from != leg.to) legs.push_back(leg);
    }
  }
  return legs;
}

std::vector<int> tracksOf(const Legs& legs) {
  // A bit for each track in use between two squares, those just off the board included.
  std::vector<std::vector<std::uint64_t>> inUse(linesOf(legs));
  std::vector<int> tracks;
  for (const Leg& leg : legs) {
    const auto axis = isLevel(leg) ? &Square::x : &Square::y;
    const auto [low, high] = std::minmax(leg.from.*axis, leg.to.*axis);
    std::vector<std::uint64_t>& line = inUse[lineOf(leg)];
    line.resize(std::max<std::size_t>(line.size(), high + 1));
    const std::span stretch = std::span(line).subspan(low + 1, high - low);
    std::uint64_t taken = 0;
    for (const std::uint64_t used : stretch) taken |= used;
    tracks.push_back(std::min(std::countr_one(taken), highestTrack));
    for (std::uint64_t& used : stretch) used |= std::uint64_t{1} << tracks.back();
  }
  return tracks;
}

std::vector<Arrow> arrowsFor(std::span<const PlayedStep> slides) {
  const Legs legs = legsOf(slides);
  const std::vector<Point> shifts = shiftsOf(legs, tracksOf(legs));
  std::vector<Arrow> arrows;
  for (std::size_t slide = 0; slide < slides.size(); ++slide) {
    const std::size_t first = arrows.size();
    const std::size_t end = first + legsOf(slides.subspan(slide, 1)).size();
    const bool arrives = slides[slide].landing == Landing::arrives;
    for (std::size_t at = first; at < end; ++at) {
      const auto& [from, heading, to] = legs[at];
      // The first arrow clears the stone, and the last the middle of the house.
      const Point lead = towards(heading, at == 0 ? 30 : at == first ? 10 : 0);
      const Point gap = towards(heading, arrives && at + 1 == end ? 24 : 0);
      arrows.push_back({.from = centreOf(from) + shifts[at] + lead,
                        .to = centreOf(to) + shifts[at] - gap,
                        .heading = heading,
                        .slide = slide,
                        .isFirst = at == first,
                        .isLast = at + 1 == end,
                        .joins = at > first && legs[at - 1].to == from});
    }
  }
  return arrows;
}

void drawSlides(Painter& painter, std::span<const PlayedStep> slides, std::size_t shown,
                Zoom zoom) {
  std::vector<Arrow> arrows = arrowsFor(slides);
  std::erase_if(arrows, [&](const Arrow& arrow) { return arrow.slide >= shown; });
  for (std::size_t index = 0; index < std::min(shown, slides.size()); ++index) {
    const PlayedStep& slide = slides[index];
    if (slide.broken) drawBroken(painter, *slide.broken, index + 1, zoom);
    for (std::size_t leg = 1; leg < slide.bentLegs.size(); ++leg) {
      drawJump(painter, slide.bentLegs[leg - 1].to, slide.bentLegs[leg].from, arrowPen.ink, zoom);
    }
  }
  for (std::size_t index = 0; index < arrows.size(); ++index) {
    const Arrow& arrow = arrows[index];
    if (arrow.joins) painter.line(arrows[index - 1].to, arrow.from, widthAt(zoom), arrowPen.ink);
    drawArrow(painter, arrow, zoom);
  }
  if (!zoom.squaresCover(smallestNumbered)) return;
  for (const Arrow& arrow : arrows) {
    if (arrow.isFirst) drawNumber(painter, arrow, arrow.slide + 1, zoom);
  }
}

}  // namespace cornice::drawing
