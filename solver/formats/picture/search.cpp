#include "formats/picture/search.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "formats/picture/clutter.hpp"
#include "formats/picture/tiles.hpp"

namespace cornice::picture {
namespace {

/// Up to this side, a sharp picture is likelier than not to have one pixel a square.
constexpr int smallSide = 64;
/// In such a picture, an uneven enlargement must show this many lines each way to be believed.
constexpr int convincingLines = 6;
/// An enlargement by less than 2 must repeat this many rows and columns.
constexpr int convincingRepeats = 8;
/// With more lines that no edge shows, some even spacing would fit any edges.
constexpr int mostUnseenLines = 3;
/// Each trial may read the whole picture.
constexpr int mostTrials = 24;
/// A frame is at least this much wall, which leaves room for its gates.
constexpr Share frameShare{3, 4};
/// Fewer steps along the longer side would fit almost any shape.
constexpr int fewestSteps = 3;
/// In `parts`. Finer squares are left to `findFinest`; across the shorter side, rounding may make
/// them a little finer.
constexpr int finestStep = 2 * parts;
constexpr int finestCrossStep = parts * 3 / 2;
/// In `parts`: how far the shorter side may be from a whole number of square steps.
constexpr int breadthSlack = 2 * parts;
/// On average, edges that fell by chance would lie this much of a step from a line.
constexpr Share strayByChance{1, 4};
/// Real edges lie no farther than rounding takes them, in `parts`, and blur, by a square's width.
constexpr int strayByRounding = parts * 5 / 8;
constexpr Share strayByBlur{1, 10};
/// A board with no more new rows and columns than this is a coarser one, enlarged.
constexpr Share fewNewLines{1, 2};
/// In `parts`. Squares of this side are too coarse to trace a shape by chance.
constexpr int convincingSide = 8 * parts;
/// Of a square's side: the longest run of wall that is one square thick.
constexpr Share longestThinRun{3, 2};
/// Of all runs of wall, a real board has at least so many that are one square thick.
constexpr Share fewestThinRuns{1, 5};
/// Of all runs of wall. Fewer single pixels than this are the corners of larger shapes.
constexpr Share fewestSinglePixels{1, 200};

bool isSmall(const Region& region) {
  return region[across].length() <= smallSide && region[down].length() <= smallSide;
}

/// Whether the walls form an outline, so that what lies outside it is a margin.
bool isFramed(const Mask& mask) {
  int outline = 0;
  int perimeter = 0;
  for (const Axis axis : axes) {
    const Span span = mask.walled[axis];
    const int side = mask.walled[crossing(axis)].length();
    const std::vector<int>& walls = mask.walls[axis];
    if (span.length() < narrowestSolid) return false;
    // Blur can thin the outermost pixels.
    const int inset = mask.sharp ? 0 : 1;
    const int first = std::max(walls[span.begin], walls[span.begin + inset]);
    const int last = std::max(walls[span.end - 1], walls[span.end - 1 - inset]);
    if (Share{std::min(first, last), side} <= outlineShare) return false;
    outline += first + last;
    perimeter += 2 * side;
  }
  const int walls = std::reduce(mask.walls[down].begin(), mask.walls[down].end());
  return Share{outline, perimeter} >= frameShare &&
         walls < mask.walled[across].length() * mask.walled[down].length();
}

/// The mean of the commonest length of a run of wall and its neighbours, in `parts`.
int wallWidth(const Mask& mask) {
  const std::vector<int>& runs = mask.wallRuns;
  const auto commonest = static_cast<int>(std::ranges::max_element(runs) - runs.begin());
  std::int64_t pixels = 0;
  std::int64_t count = 0;
  for (int length = commonest - 1; length <= commonest + 1 && length < runs.size(); ++length) {
    pixels += std::int64_t{length} * runs[length];
    count += runs[length];
  }
  return static_cast<int>(pixels * parts / count);
}

/// `count` even steps across the span. With a `wall`, each step is a wall and a corridor, and one
/// more wall ends the span.
std::vector<int> evenLines(Span span, int count, int wall) {
  const std::int64_t length = span.length() * parts - wall;
  std::vector<int> lines;
  for (int step = 0; step <= count; ++step) {
    lines.push_back(span.begin * parts + static_cast<int>(length * step / count));
    if (wall > 0) lines.push_back(lines.back() + wall);
  }
  return lines;
}

/// Where the outline would end if it were as thick as the other walls. It may be drawn bolder, or
/// lose its outer half to the picture's edge.
Region withPlainOutline(const Mask& mask, int wall) {
  Region region = mask.walled;
  const int pixels = (wall + parts / 2) / parts;
  for (const Axis axis : axes) {
    const int half = outlineShare.of(mask.walled[crossing(axis)].length());
    Span& span = region[axis];
    while (span.length() > 0 && mask.walls[axis][span.begin] > half) ++span.begin;
    while (span.length() > 0 && mask.walls[axis][span.end - 1] > half) --span.end;
    span = {span.begin - pixels, span.end + pixels};
  }
  return region;
}

/// The ends of the span, and each place in it where some pixel differs from the one before.
std::vector<int> edgeLines(const Mask& mask, Axis axis, Span span) {
  std::vector<int> lines;
  for (int at = span.begin; at <= span.end; ++at) {
    if (at == span.begin || at == span.end || mask.edges[axis][at] > 0) lines.push_back(at * parts);
  }
  return lines;
}

/// A quick test that spares most wrong grids their trial: edges lie near lines, on average.
bool followsEdges(const Grid& grid, const Mask& mask, Axis axis) {
  const std::vector<int>& lines = grid.lines[axis];
  std::int64_t astray = 0;
  std::int64_t edges = 0;
  int index = 0;
  for (int at = grid.region[axis].begin + 1; at < grid.region[axis].end; ++at) {
    while (lines[index + 1] < at * parts) ++index;
    const std::int64_t count = mask.edges[axis][at];
    astray += count * std::min(at * parts - lines[index], lines[index + 1] - at * parts);
    edges += count;
  }
  const int first = grid.width(axis, 0);
  const int mean = (lines.back() - lines.front()) / grid.count(axis);
  const int explained = strayByRounding + (mask.sharp ? 0 : strayByBlur.of(first));
  return astray <= edges * std::min(strayByChance.of(mean) - 1, explained);
}

/// Moves the outermost lines to the ends of `region`. Fails if an outer wall would vanish.
bool fitOutline(Grid& grid, const Region& region) {
  grid.region = region;
  return std::ranges::all_of(axes, [&](Axis axis) {
    grid.lines[axis].front() = region[axis].begin * parts;
    grid.lines[axis].back() = region[axis].end * parts;
    return grid.width(axis, 0) > 0 && grid.width(axis, grid.count(axis) - 1) > 0;
  });
}

/// The coarsest even grid of square cells: plain squares if `wall` is 0, else rooms between walls.
/// The rooms are spaced over `region`, and the outer walls end where the mask's do.
std::optional<Found> findEven(const Mask& mask, const Region& region, int wall, int mostSquares) {
  const Axis major = region[across].length() >= region[down].length() ? across : down;
  const Axis minor = major == across ? down : across;
  const std::int64_t length = region[major].length() * parts - wall;
  const std::int64_t breadth = region[minor].length() * parts - wall;
  int trials = 0;
  for (int count = fewestSteps; length / count >= wall + finestStep && trials < mostTrials;
       ++count) {
    const auto others = static_cast<int>((breadth * count + length / 2) / length);
    if (others < (wall > 0 ? 2 : 1) || breadth < std::int64_t{finestCrossStep} * others ||
        std::abs(breadth - length * others / count) > breadthSlack) {
      continue;
    }
    Grid grid{.region = region, .thinWalls = wall > 0};
    grid.lines[major] = evenLines(region[major], count, wall);
    grid.lines[minor] = evenLines(region[minor], others, wall);
    if (grid.count(major) > mostSquares) break;
    if (grid.thinWalls && !fitOutline(grid, mask.walled)) continue;
    if (!followsEdges(grid, mask, major) || !followsEdges(grid, mask, minor)) continue;
    ++trials;
    if (auto board = boardUnder(grid, mask)) return Found{std::move(grid), std::move(*board)};
  }
  return std::nullopt;
}

/// Whether many of the board's rows and columns only repeat the one before.
bool isRepetitive(const Board& board) {
  std::vector<std::uint8_t> newColumns(board.width());
  int newRows = 0;
  for (int y = 0; y < board.height(); ++y) {
    bool isNew = y == 0;
    for (int x = 0; x < board.width(); ++x) {
      const bool wall = board.isWall({x, y});
      newColumns[x] |= static_cast<int>(x == 0 || wall != board.isWall({x - 1, y}));
      isNew = isNew || wall != board.isWall({x, y - 1});
    }
    newRows += static_cast<int>(isNew);
  }
  return Share{newRows + std::ranges::count(newColumns, 1), board.width() + board.height()} <=
         fewNewLines;
}

/// Small squares fit any shape. A real board shows them: most of its lines are in use, and some of
/// its walls are one square thick.
bool onlyTraces(const Found& found, const Mask& mask) {
  const Grid& grid = found.grid;
  const Board& board = found.board;
  const int side = grid.region[across].length() * parts / grid.count(across);
  if (side >= convincingSide) return false;
  const bool exact = std::ranges::all_of(axes, [&](Axis axis) {
    return std::ranges::includes(grid.lines[axis], edgeLines(mask, axis, grid.region[axis]));
  });
  if (exact) return std::max(board.width(), board.height()) > smallSide && isRepetitive(board);
  if (isRepetitive(board)) return true;
  if (grid.thinWalls) return false;
  const std::vector<int>& runs = mask.wallRuns;
  const int thin = std::reduce(runs.begin(), runs.begin() + longestThinRun.of(side) / parts + 1);
  return thin < fewestThinRuns.of(std::reduce(runs.begin(), runs.end()));
}

/// Whether the grid could be chance in a sharp picture that has one pixel a square.
bool mayBeChance(const Grid& grid, const Mask& mask) {
  if (!mask.sharp) return false;
  if (!grid.thinWalls && (mask.wallRuns[1] > 0 || mask.narrowGaps > 0)) return true;
  if (!isSmall(grid.region)) return false;
  return std::ranges::any_of(axes, [&](Axis axis) {
    const std::vector<int>& lines = grid.lines[axis];
    const std::vector<int> edges = edgeLines(mask, axis, grid.region[axis]);
    if (grid.thinWalls && grid.width(axis, 0) == parts) return edges != lines;
    const bool exact = std::ranges::includes(lines, edges) &&
                       std::ranges::all_of(lines, [](int at) { return at % parts == 0; });
    return !exact && (edges.size() < convincingLines + 2 || edges.size() > lines.size());
  });
}

std::optional<Found> findEnlarged(const Mask& mask, const Region& region, bool framed) {
  const auto believed = [&](const Region& spaced, int wall, int mostSquares) {
    auto found = findEven(mask, spaced, wall, mostSquares);
    if (found && (onlyTraces(*found, mask) || mayBeChance(found->grid, mask))) found.reset();
    return found;
  };
  auto plain = believed(region, 0, maxPictureSide);
  if (!framed) return plain;
  const int toBeat = plain ? std::max(plain->board.width(), plain->board.height()) : maxPictureSide;
  const int wall = wallWidth(mask);
  auto thin = believed(region, wall, toBeat - 1);
  if (thin || isSmall(region)) return thin ? thin : plain;
  const Region spaced = withPlainOutline(mask, wall);
  if (spaced != region) thin = believed(spaced, wall, toBeat - 1);
  return thin ? thin : plain;
}

/// The fewest even lines that explain every edge. Like squares side by side leave a line unseen.
std::optional<std::vector<int>> linesThroughEdges(const Mask& mask, Axis axis, Span span) {
  std::vector<int> edges = edgeLines(mask, axis, span);
  const int seen = static_cast<int>(edges.size()) - 1;
  const auto near = [](int edge, int even) { return std::abs(edge - even) < parts; };
  if (std::ranges::equal(edges, evenLines(span, seen, 0), near)) return edges;
  for (int count = seen + 1; count <= seen + mostUnseenLines; ++count) {
    std::vector<int> lines = evenLines(span, count, 0);
    for (int& line : lines) line = (line + parts / 2) / parts * parts;
    if (std::ranges::includes(lines, edges)) return lines;
  }
  return std::nullopt;
}

/// A sharp picture enlarged by less than 2 repeats single rows and columns, at even intervals.
std::optional<Grid> slightlyEnlarged(const Mask& mask, const Region& region) {
  Grid grid{.region = region};
  int repeats = 0;
  for (const Axis axis : axes) {
    auto lines = linesThroughEdges(mask, axis, region[axis]);
    if (!lines) return std::nullopt;
    grid.lines[axis] = std::move(*lines);
    if (region[axis].length() > 2 * grid.count(axis)) return std::nullopt;
    repeats += region[axis].length() - grid.count(axis);
  }
  const int skew =
      region[across].length() * grid.count(down) - region[down].length() * grid.count(across);
  if (repeats < convincingRepeats) return std::nullopt;
  if (std::abs(skew) > grid.count(across) + grid.count(down)) return std::nullopt;
  return grid;
}

/// Any sharp picture could be read pixel by pixel, but a board has detail that fine in both tones.
std::optional<Grid> pixelByPixel(const Mask& mask, const Region& region) {
  const int runs = std::reduce(mask.wallRuns.begin(), mask.wallRuns.end());
  const int finest = std::min(mask.wallRuns[1], mask.narrowGaps);
  if (!isSmall(region) && finest <= fewestSinglePixels.of(runs)) return std::nullopt;
  return pixelGrid(region);
}

std::optional<Found> findFinest(const Mask& mask, const Region& region) {
  if (!mask.sharp) return std::nullopt;
  auto grid = slightlyEnlarged(mask, region);
  if (!grid) grid = pixelByPixel(mask, region);
  if (!grid) return std::nullopt;
  auto board = boardUnder(*grid, mask);
  if (!board || (!isSmall(region) && isRepetitive(*board))) return std::nullopt;
  return Found{std::move(*grid), std::move(*board)};
}

}  // namespace

Grid pixelGrid(const Region& region) {
  const auto linesOf = [](Span span) { return evenLines(span, span.length(), 0); };
  return {.region = region, .lines = {linesOf(region[across]), linesOf(region[down])}};
}

std::optional<Found> findFramed(const Mask& mask) {
  if (isSmall(mask.walled) || !isFramed(mask)) return std::nullopt;
  return findEnlarged(mask, mask.walled, true);
}

std::optional<Found> findGrid(const Mask& mask) {
  if (auto found = findTiles(mask)) return found;
  // Without a frame, open rows at the edge belong to the board if they fit its grid.
  const bool framed = isFramed(mask);
  const Region& region = framed ? mask.walled : mask.whole;
  if (auto found = findEnlarged(mask, region, framed)) return found;
  if (region != mask.walled && !isSmall(region)) {
    if (auto found = findEnlarged(mask, mask.walled, false)) return found;
  }
  if (const auto inner = withoutMargins(mask)) {
    if (auto found = findFramed(*inner)) return found;
  }
  if (auto found = findFinest(mask, region)) return found;
  return findAmongClutter(mask);
}

}  // namespace cornice::picture
