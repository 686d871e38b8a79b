// Smoothing rounds a square's corners but leaves the lines through its middle alone. So a grid is
// right if, along those lines, the tone changes once between unlike squares and nowhere else, and
// if the middle of every square is of one tone.

#include "formats/picture/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace cornice::picture {
namespace {

/// Of a square's width: how far from its middle it must be of one tone, less a pixel.
constexpr Share coreReach{1, 4};
/// In `parts`: how far rounding alone may take an edge from its line.
constexpr int sharpSlack = parts;
/// Blur adds a little to that, and the wider the square, the more it may have been blurred.
constexpr int blurredSlack = parts + parts / 4;
constexpr Share blurOfWidth{1, 8};

/// A row or a column of squares.
struct Band {
  /// The pixel that gives its tone.
  int middle = 0;
  /// The pixels that no blur reaches.
  Span core{};
};

using Bands = std::array<std::vector<Band>, 2>;

std::vector<Band> bandsOf(const Grid& grid, const Mask& mask, Axis axis) {
  std::vector<Band> bands;
  for (int index = 0; index < grid.count(axis); ++index) {
    const int begin = grid.lines[axis][index];
    const int end = grid.lines[axis][index + 1];
    int middle = (begin + end) / 2 / parts;
    if (grid.thinWalls && index % 2 == 0 && end - begin < narrowestSolid * parts) {
      // Rounding can move a hairline by its whole width.
      for (const int beside : {std::max(middle - 1, 0), middle + 1}) {
        if (mask.walls[axis][beside] > mask.walls[axis][middle]) middle = beside;
      }
    }
    const int reach = std::max(0, coreReach.of((end - begin) / parts) - 1);
    bands.push_back({middle, {middle - reach, middle + reach + 1}});
  }
  return bands;
}

bool isPost(const Grid& grid, Square square) {
  return grid.thinWalls && square.x % 2 == 0 && square.y % 2 == 0;
}

/// Whether the tone changes only at the grid's lines, along one row or column of pixels.
bool changesAtLines(const Grid& grid, const Mask& mask, const Bands& bands, Axis axis, int line) {
  const std::vector<int>& lines = grid.lines[axis];
  const int slack = mask.sharp && !grid.thinWalls
                        ? sharpSlack
                        : blurredSlack + blurOfWidth.of(grid.width(axis, 0));
  int at = grid.region[axis].begin;
  for (int index = 0; index <= grid.count(axis); ++index) {
    const int last =
        index < grid.count(axis) ? bands[axis][index].middle : grid.region[axis].end - 1;
    int changes = 0;
    for (; at < last; ++at) {
      if (mask.isWall(axis, line, at) == mask.isWall(axis, line, at + 1)) continue;
      if (++changes > 1 || std::abs((at + 1) * parts - lines[index]) > slack) return false;
    }
  }
  return true;
}

bool isOneTone(const Mask& mask, const Band& column, const Band& row) {
  const bool wall = mask.isWall(column.middle, row.middle);
  for (int y = row.core.begin; y < row.core.end; ++y) {
    for (int x = column.core.begin; x < column.core.end; ++x) {
      if (mask.isWall(x, y) != wall) return false;
    }
  }
  return true;
}

/// Blends the four pixels around the square's centre. In a small blurred square, any one of them
/// may lie in a rounded corner.
bool isWallAtCentre(const Grid& grid, const Mask& mask, Square square) {
  const auto centre = [&](Axis axis, int index) {
    return grid.lines[axis][index] + (grid.width(axis, index) - parts) / 2;
  };
  const int left = centre(across, square.x);
  const int top = centre(down, square.y);
  int grey = 0;
  bool anyWall = false;
  for (const int y : {top / parts, top / parts + 1}) {
    for (const int x : {left / parts, left / parts + 1}) {
      const int share = (parts - std::abs(x * parts - left)) * (parts - std::abs(y * parts - top));
      grey += share * mask.greys[mask.indexOf(x, y)];
      anyWall = anyWall || mask.isWall(x, y);
    }
  }
  return anyWall && (grey <= mask.threshold * parts * parts) == (mask.wallTone == Tone::dark);
}

/// A line with flat ends covers only part of the post where it stops.
void raisePosts(Board& board) {
  for (int y = 0; y < board.height(); y += 2) {
    for (int x = 0; x < board.width(); x += 2) {
      for (const Direction way : directions) {
        const Square beside = Square{x, y} + way;
        if (board.contains(beside) && board.isWall(beside)) board.setWall({x, y});
      }
    }
  }
}

}  // namespace

std::optional<Board> boardUnder(const Grid& grid, const Mask& mask) {
  const Bands bands{bandsOf(grid, mask, across), bandsOf(grid, mask, down)};
  for (const Axis axis : axes) {
    const std::vector<Band>& crossed = bands[crossing(axis)];
    // The corridors cross every thin wall, and keep clear of the posts.
    const int step = grid.thinWalls ? 2 : 1;
    for (int index = step - 1; index < crossed.size(); index += step) {
      if (!changesAtLines(grid, mask, bands, axis, crossed[index].middle)) return std::nullopt;
    }
  }

  Board board(grid.count(across), grid.count(down));
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      const Band& column = bands[across][x];
      const Band& row = bands[down][y];
      const bool wall = mask.sharp || grid.thinWalls ? mask.isWall(column.middle, row.middle)
                                                     : isWallAtCentre(grid, mask, {x, y});
      if (!isPost(grid, {x, y}) && !isOneTone(mask, column, row)) return std::nullopt;
      if (wall && grid.thinWalls && x % 2 == 1 && y % 2 == 1) return std::nullopt;
      board.setWall({x, y}, wall);
    }
  }
  if (grid.thinWalls) raisePosts(board);
  return board;
}

}  // namespace cornice::picture
