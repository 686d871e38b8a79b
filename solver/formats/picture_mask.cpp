#include "formats/picture_mask.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace cornice::picture {
namespace {

constexpr int leastContrast = 48;

using Histogram = std::array<int, 256>;

/// The grey that is a tenth of the way through the pixels from `first` to `last`.
int nearEnd(const Histogram& counts, int first, int last) {
  const auto [low, high] = std::minmax(first, last);
  int skipped = std::reduce(counts.begin() + low, counts.begin() + high + 1) / 10;
  int grey = first;
  for (; grey != last && skipped >= counts[grey]; grey += first < last ? 1 : -1)
    skipped -= counts[grey];
  return grey;
}

/// The dark and the light tone. The extremes may be noise, and the commonest greys may be blur.
std::pair<int, int> tonesOf(const Histogram& counts) {
  int darkest = 0;
  int lightest = 255;
  while (counts[darkest] == 0) ++darkest;
  while (counts[lightest] == 0) --lightest;
  // The darker side reaches a little past the middle: a hairline that falls between two pixels is
  // drawn half grey.
  const int middle = darkest + (lightest - darkest) * 9 / 16;
  return {nearEnd(counts, darkest, middle), nearEnd(counts, lightest, middle)};
}

void measure(Mask& mask) {
  const int width = mask.whole[across].end;
  const int height = mask.whole[down].end;
  mask.walls = mask.edges = {std::vector<int>(width + 1), std::vector<int>(height + 1)};
  mask.wallRuns.resize(std::max(width, height) + 1);
  // Without branches, which a maze would defeat. `wallRuns[0]` takes what is no run of wall.
  const auto endRun = [&mask](int& begin, int at, int wall, int ends) {
    ++mask.wallRuns[(at - begin) * (ends & wall)];
    mask.narrowGaps += ends & ~wall & static_cast<int>(at - begin == 1);
    begin += (at - begin) * ends;
  };
  std::vector<int> columnRuns(width);
  for (int y = 0; y < height; ++y) {
    const std::uint8_t* row = &mask.pixels[static_cast<std::size_t>(y) * width];
    const std::uint8_t* above = y > 0 ? row - width : row;
    int rowRun = 0;
    for (int x = 0; x < width; ++x) {
      const int before = row[std::max(x - 1, 0)];
      mask.walls[across][x] += row[x];
      mask.walls[down][y] += row[x];
      mask.edges[across][x] += row[x] ^ before;
      mask.edges[down][y] += row[x] ^ above[x];
      endRun(rowRun, x, before, row[x] ^ before);
      endRun(columnRuns[x], y, above[x], row[x] ^ above[x]);
    }
    endRun(rowRun, width, row[width - 1], 1);
  }
  for (int x = 0; x < width; ++x) {
    endRun(columnRuns[x], height, static_cast<int>(mask.isWall(x, height - 1)), 1);
  }
  mask.wallRuns[0] = 0;
}

}  // namespace

std::optional<Mask> maskOf(Picture picture, Tone walls) {
  Histogram counts{};
  for (const std::uint8_t grey : picture.greys) ++counts[grey];
  const auto [dark, light] = tonesOf(counts);
  if (light - dark < leastContrast) return std::nullopt;

  Mask mask{.whole = {Span{0, picture.width}, Span{0, picture.height}},
            .pixels = std::move(picture.greys)};
  for (std::uint8_t& pixel : mask.pixels) {
    pixel = static_cast<std::uint8_t>((2 * pixel <= dark + light) == (walls == Tone::dark));
  }
  for (int grey = 0; grey < counts.size(); ++grey) {
    const int astray = std::min(std::abs(grey - dark), std::abs(grey - light));
    if (5 * astray > light - dark) mask.blends += counts[grey];
  }
  measure(mask);

  int edges = 0;
  for (const Axis axis : axes) {
    Span& span = mask.walled[axis] = mask.whole[axis];
    while (mask.walls[axis][span.begin] == 0) ++span.begin;
    while (mask.walls[axis][span.end - 1] == 0) --span.end;
    edges += std::reduce(mask.edges[axis].begin(), mask.edges[axis].end());
  }
  mask.sharp = mask.blends <= edges / 10;
  return mask;
}

}  // namespace cornice::picture
