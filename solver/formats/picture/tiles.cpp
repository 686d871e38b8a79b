// A ruled line is of one tone from end to end, as no wall of a maze is: every room has a door. So
// the tiles lie in the evenly spaced stretches that are left between such lines.

#include "formats/picture/tiles.hpp"

#include <algorithm>
#include <cstdlib>

namespace cornice::picture {
namespace {

/// In pixels. A smaller tile has no middle that is clear of the lines.
constexpr int leastTile = 4;
/// Two tiles are evenly spaced wherever they lie.
constexpr int fewestTiles = 3;
/// Of the pitch. With less left for the tile, the lines are walls.
constexpr Share leastTileShare{3, 4};
/// Of a ruled line's pixels, so many may be noise.
constexpr Share lineNoise{1, 200};
/// Of a tile's width, at each side: what a line, a bevel or a shadow may take.
constexpr Share tileRim{1, 5};
// In hundredths of a tile. Between a mark and a wall there is nothing that a tile may be.
constexpr int mostSpecks = 2;
constexpr int largestLetter = 40;
constexpr int leastWall = 90;
/// In pixels, for rounding and blur.
constexpr int tileSlack = 2;
/// Blur takes the pixel at each end of an outermost line.
constexpr int roundedCorners = 2;

/// The stretches between the rows or columns that are all wall, or else all open.
std::vector<Span> stretchesBetween(const Mask& mask, Axis axis, bool wallLines) {
  const int length = mask.walled[crossing(axis)].length();
  std::vector<Span> stretches;
  for (int at = mask.walled[axis].begin; at < mask.walled[axis].end; ++at) {
    const int astray = wallLines ? length - mask.walls[axis][at] : mask.walls[axis][at];
    if (astray <= std::max(lineNoise.of(length), wallLines ? roundedCorners : 0)) continue;
    if (stretches.empty() || stretches.back().end < at) stretches.push_back({at, at});
    ++stretches.back().end;
  }
  return stretches;
}

/// The middles of the ruled lines, in `parts`. None if the stretches are not tiles.
std::vector<int> ruledLines(const Mask& mask, Axis axis, bool wallLines) {
  const std::vector<Span> tiles = stretchesBetween(mask, axis, wallLines);
  if (tiles.size() < fewestTiles) return {};
  int step = maxPictureSide;
  for (int index = 1; index < tiles.size(); ++index) {
    step = std::min(step, tiles[index].begin - tiles[index - 1].begin);
  }
  // A row of one tone shows no stretch of its own, so a gap may be several steps.
  int steps = 0;
  for (int index = 1; index < tiles.size(); ++index) {
    steps += (tiles[index].begin - tiles[index - 1].begin + step / 2) / step;
  }
  const auto middleOf = [](Span tile) { return (tile.begin + tile.end) * parts / 2; };
  const int origin = middleOf(tiles.front());
  const int extent = middleOf(tiles.back()) - origin;
  const int pitch = extent / steps;
  const int side = tiles.front().length();
  if (side < leastTile || Share{std::int64_t{side} * parts, pitch} < leastTileShare) return {};
  for (const Span tile : tiles) {
    const int off = (middleOf(tile) - origin + pitch / 2) % pitch - pitch / 2;
    const bool fits = std::abs(off) <= tileSlack * parts + steps;
    if (!fits || std::abs(tile.length() - side) > tileSlack) return {};
  }

  // Rows of one tone at the ends count if they are whole tiles, unless they lie outside a wall.
  const auto isOutline = [&](Span tile) {
    return Share{mask.walls[axis][middleOf(tile) / parts], mask.walled[crossing(axis)].length()} >
           outlineShare;
  };
  const bool walledIn = wallLines || (isOutline(tiles.front()) && isOutline(tiles.back()));
  const int slack = pitch - side * parts + tileSlack * parts;
  const auto tilesIn = [&](int length) {
    const int count = (length + pitch / 2) / pitch;
    return std::abs(length - count * pitch) <= slack ? count : -1;
  };
  for (const Span span : {walledIn ? mask.walled[axis] : mask.whole[axis], mask.walled[axis]}) {
    const int before = tilesIn(origin - pitch / 2 - span.begin * parts);
    const int after = tilesIn(span.end * parts - origin - extent - pitch / 2);
    if (before < 0 || after < 0) continue;
    std::vector<int> lines;
    for (int index = -before; index <= steps + after + 1; ++index) {
      const auto along = static_cast<int>(std::int64_t{extent} * index / steps);
      lines.push_back(std::clamp(origin - pitch / 2 + along, 0, mask.whole[axis].end * parts));
    }
    return lines;
  }
  return {};
}

/// In hundredths, how much of the tile is wall, leaving out its rim.
int wallShare(const Grid& grid, const Mask& mask, Square tile) {
  const auto core = [&](Axis axis, int index) {
    const int rim = tileRim.of(grid.width(axis, index));
    return Span{(grid.lines[axis][index] + rim) / parts + 1,
                (grid.lines[axis][index + 1] - rim) / parts};
  };
  const Span columns = core(across, tile.x);
  const Span rows = core(down, tile.y);
  std::int64_t walls = 0;
  for (int y = rows.begin; y < rows.end; ++y) {
    for (int x = columns.begin; x < columns.end; ++x) walls += mask.pixels[mask.indexOf(x, y)];
  }
  return static_cast<int>(100 * walls / std::max(columns.length() * rows.length(), 1));
}

std::optional<Found> tilesUnder(Grid grid, const Mask& mask) {
  Found found{.board = Board(grid.count(across), grid.count(down)), .ruled = true};
  for (int y = 0; y < found.board.height(); ++y) {
    for (int x = 0; x < found.board.width(); ++x) {
      const int share = wallShare(grid, mask, {x, y});
      if (share > largestLetter && share < leastWall) return std::nullopt;
      found.board.setWall({x, y}, share >= leastWall);
      found.marks += static_cast<int>(share > mostSpecks && share < leastWall);
    }
  }
  found.grid = std::move(grid);
  return found;
}

}  // namespace

std::optional<Found> findTiles(const Mask& mask) {
  for (const bool wallLines : {true, false}) {
    Grid grid{.lines = {ruledLines(mask, across, wallLines), ruledLines(mask, down, wallLines)}};
    if (grid.lines[across].empty() || grid.lines[down].empty()) continue;
    if (std::abs(grid.width(across, 1) - grid.width(down, 1)) > tileSlack * parts) continue;
    for (const Axis axis : axes) {
      grid.region[axis] = {grid.lines[axis].front() / parts, grid.lines[axis].back() / parts};
    }
    if (auto found = tilesUnder(std::move(grid), mask)) return found;
  }
  return std::nullopt;
}

}  // namespace cornice::picture
