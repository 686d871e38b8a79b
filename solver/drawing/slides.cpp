#include "drawing/slides.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "drawing/scenery.hpp"
#include "support/words.hpp"

namespace cornice::drawing {
namespace {

constexpr int trackGap = 36;
constexpr int widestSpread = 70;
/// In pixels a square.
constexpr int smallestNumbered = 12;

bool isLevel(const PlayedStep& slide) { return slide.from.y == slide.to.y; }

/// Rows get the even numbers, and columns the odd ones.
std::size_t lineOf(const PlayedStep& slide) {
  return isLevel(slide) ? 2 * slide.from.y : 2 * slide.from.x + 1;
}

std::size_t linesOf(std::span<const PlayedStep> slides) {
  std::size_t lines = 0;
  for (const PlayedStep& slide : slides) lines = std::max(lines, lineOf(slide) + 1);
  return lines;
}

Direction headingOf(const PlayedStep& slide) {
  if (isLevel(slide)) return slide.to.x < slide.from.x ? Direction::west : Direction::east;
  return slide.to.y < slide.from.y ? Direction::north : Direction::south;
}

void drawArrow(Painter& painter, const Arrow& arrow, Zoom zoom) {
  const int width = std::max(arrowPen.width, zoom.tenths(15));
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

std::vector<int> tracksOf(std::span<const PlayedStep> slides) {
  // A bit for each track in use between two squares, those just off the board included.
  std::vector<std::vector<std::uint64_t>> inUse(linesOf(slides));
  std::vector<int> tracks;
  for (const PlayedStep& slide : slides) {
    const auto axis = isLevel(slide) ? &Square::x : &Square::y;
    const auto [low, high] = std::minmax(slide.from.*axis, slide.to.*axis);
    std::vector<std::uint64_t>& line = inUse[lineOf(slide)];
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
  const std::vector<int> tracks = tracksOf(slides);
  std::vector<int> lastTracks(linesOf(slides));
  for (std::size_t index = 0; index < slides.size(); ++index) {
    int& last = lastTracks[lineOf(slides[index])];
    last = std::max(last, tracks[index]);
  }

  std::vector<Arrow> arrows;
  for (const PlayedStep& slide : slides) {
    const int last = lastTracks[lineOf(slide)];
    const int spread = std::min(trackGap * last, widestSpread);
    const int aside = last == 0 ? 0 : spread * tracks[arrows.size()] / last - spread / 2;
    const Point track = isLevel(slide) ? Point{0, aside} : Point{aside, 0};
    const Direction heading = headingOf(slide);
    // The first arrow clears the stone, and the last the middle of the house.
    const Point lead = towards(heading, arrows.empty() ? 30 : 10);
    const Point gap = towards(heading, slide.landing == Landing::arrives ? 24 : 0);
    arrows.push_back(
        {centreOf(slide.from) + track + lead, centreOf(slide.to) + track - gap, heading});
  }
  return arrows;
}

void drawSlides(Painter& painter, std::span<const PlayedStep> slides, std::size_t shown,
                Zoom zoom) {
  const std::vector<Arrow> arrows = arrowsFor(slides);
  shown = std::min(shown, slides.size());
  for (std::size_t index = 0; index < shown; ++index) {
    if (slides[index].broken) drawBroken(painter, *slides[index].broken, index + 1, zoom);
  }
  for (std::size_t index = 0; index < shown; ++index) drawArrow(painter, arrows[index], zoom);
  if (!zoom.squaresCover(smallestNumbered)) return;
  for (std::size_t index = 0; index < shown; ++index) {
    drawNumber(painter, arrows[index], index + 1, zoom);
  }
}

}  // namespace cornice::drawing
