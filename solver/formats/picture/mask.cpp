#include "formats/picture/mask.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cornice::picture {
namespace {

/// A scan or a JPEG tints grey by up to this.
constexpr int mostGreyChroma = 24;
/// So many of the darkest pixels, and of the lightest, may be noise.
constexpr Share outliers{1, 10};
/// Of the contrast. A grey this near a tone is that tone, and any other is a blend.
constexpr Share toneSpread{1, 5};
/// Blur leaves a blend at nearly every edge, so a picture with no more than this is sharp.
constexpr Share mostBlendsPerEdge{1, 10};
/// Of all the walls. What holds more is the drawing, and the rest is a caption.
constexpr Share drawingShare{3, 4};

using Histogram = std::array<int, 256>;

/// The grey that comes after the `outliers`, going from `first` to `last`.
int nearEnd(const Histogram& counts, int first, int last) {
  const auto [low, high] = std::minmax(first, last);
  int skipped = outliers.of(std::reduce(counts.begin() + low, counts.begin() + high + 1));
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
  const int middle = (darkest + lightest) / 2;
  return {nearEnd(counts, darkest, middle), nearEnd(counts, lightest, middle)};
}

/// The grey halfway up a typical edge. Blur keeps thin shapes from reaching their tone, so this is
/// not always halfway between the tones.
int thresholdOf(const Picture& picture) {
  std::int64_t sum = 0;
  std::int64_t weight = 0;
  const auto add = [&](int grey, int beside) {
    const int steepness = (grey - beside) * (grey - beside);
    sum += std::int64_t{steepness} * (grey + beside);
    weight += steepness;
  };
  for (int y = 0; y < picture.height; ++y) {
    const std::uint8_t* row = &picture.greys[static_cast<std::size_t>(y) * picture.width];
    for (int x = 1; x < picture.width; ++x) add(row[x], row[x - 1]);
    for (int x = 0; y > 0 && x < picture.width; ++x) add(row[x], row[x - picture.width]);
  }
  return static_cast<int>(sum / weight / 2);
}

/// Where most walls are grey, colour shows a start, a goal or a route.
void clearMarks(Mask& mask, std::span<const std::uint8_t> chromas) {
  int greyLead = 0;
  for (std::size_t at = 0; at < chromas.size(); ++at) {
    greyLead += mask.pixels[at] * (chromas[at] <= mostGreyChroma ? 1 : -1);
  }
  if (greyLead <= 0) return;
  for (std::size_t at = 0; at < chromas.size(); ++at) {
    if (chromas[at] < leastColourChroma) continue;
    mask.marks += std::exchange(mask.pixels[at], 0);
  }
}

/// The shortest span that holds every line with a wall.
Span walledSpan(const std::vector<int>& walls) {
  Span span{0, static_cast<int>(walls.size())};
  while (walls[span.begin] == 0) ++span.begin;
  while (walls[span.end - 1] == 0) --span.end;
  return span;
}

/// The span without the lines of solid wall at its ends.
Span insidePage(const Mask& mask, Axis axis) {
  const int solid = mask.whole[crossing(axis)].length();
  Span span = mask.whole[axis];
  while (span.length() > 0 && mask.walls[axis][span.begin] == solid) ++span.begin;
  while (span.length() > 0 && mask.walls[axis][span.end - 1] == solid) --span.end;
  return span;
}

/// The run of lines between blank ones that holds the `drawingShare` of the region's walls, if any.
std::optional<Span> mainRun(const Mask& mask, const Region& region, Axis axis) {
  std::vector<int> walls(region[axis].end + 1);
  for (int y = region[down].begin; y < region[down].end; ++y) {
    for (int x = region[across].begin; x < region[across].end; ++x) {
      walls[axis == across ? x : y] += static_cast<int>(mask.isWall(x, y));
    }
  }
  const int total = std::reduce(walls.begin(), walls.end());
  for (Span run; run.begin < walls.size(); run.begin = ++run.end) {
    int held = 0;
    while (walls[run.end] > 0) held += walls[run.end++];
    if (Share{held, total} > drawingShare) return run;
  }
  return std::nullopt;
}

}  // namespace

void measure(Mask& mask) {
  const int width = mask.whole[across].end;
  const int height = mask.whole[down].end;
  mask.walls = mask.edges = {std::vector<int>(width + 1), std::vector<int>(height + 1)};
  mask.wallRuns.assign(std::max(width, height) + 1, 0);
  mask.narrowGaps = 0;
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
  mask.walled = {walledSpan(mask.walls[across]), walledSpan(mask.walls[down])};
}

std::optional<Mask> maskOf(const Picture& picture, Tone walls, int lean) {
  Histogram counts{};
  for (const std::uint8_t grey : picture.greys) ++counts[grey];
  const auto [dark, light] = tonesOf(counts);
  if (light - dark < leastContrast) return std::nullopt;

  const int near = toneSpread.of(light - dark);
  Mask mask{.wallTone = walls,
            .greys = picture.greys,
            .threshold = std::clamp(thresholdOf(picture) + lean * near, dark, light - 1),
            .whole = {Span{0, picture.width}, Span{0, picture.height}},
            .pixels = picture.greys,
            .blends = {dark + near + 1, light - near}};
  for (std::uint8_t& pixel : mask.pixels) {
    pixel = static_cast<std::uint8_t>((pixel <= mask.threshold) == (walls == Tone::dark));
  }
  clearMarks(mask, picture.chromas);
  measure(mask);

  int edges = 0;
  for (const auto& lines : mask.edges) edges += std::reduce(lines.begin(), lines.end());
  const int blended =
      std::reduce(counts.begin() + mask.blends.begin, counts.begin() + mask.blends.end);
  mask.sharp = blended - mask.marks <= mostBlendsPerEdge.of(edges);
  return mask;
}

std::optional<Mask> withoutMargins(const Mask& mask) {
  Region kept{insidePage(mask, across), insidePage(mask, down)};
  for (const Axis axis : {down, across}) {
    const std::optional<Span> run = mainRun(mask, kept, axis);
    if (!run) return std::nullopt;
    kept[axis] = *run;
  }
  if (kept == mask.walled) return std::nullopt;

  Mask inner = mask;
  auto pixel = inner.pixels.begin();
  for (int y = 0; y < mask.whole[down].end; ++y) {
    for (int x = 0; x < mask.whole[across].end; ++x, ++pixel) {
      if (!kept[across].contains(x) || !kept[down].contains(y)) *pixel = 0;
    }
  }
  measure(inner);
  return inner;
}

}  // namespace cornice::picture
