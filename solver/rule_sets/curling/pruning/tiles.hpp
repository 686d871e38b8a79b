#pragma once

// Sets of squares as tiles of 8 x 8, a word each, so that every stone of a set slides at once and
// the four headings cost the same.

#include <array>
#include <cstdint>

#include "board/board.hpp"
#include "board/limits.hpp"

namespace cornice::curling {

using Tile = std::uint64_t;
/// A set of squares. A board uses the first `Tiling::count()` tiles.
using Tiles = std::array<Tile, maxCurlingSide * maxCurlingSide / 64>;

constexpr int wayOf(Direction heading) { return static_cast<int>(heading); }

constexpr bool isLevel(Direction heading) {
  return heading == Direction::west || heading == Direction::east;
}

/// Whether the heading leads to higher bits and later tiles.
constexpr bool isRising(Direction heading) {
  return heading == Direction::east || heading == Direction::south;
}

/// The line by which a stone with that heading comes into a tile.
constexpr Tile entranceOf(Direction heading) {
  constexpr std::array<Tile, 4> lines{0x8080808080808080, 0xff00000000000000, 0x0101010101010101,
                                      0xff};
  return lines[wayOf(heading)];
}

/// Squares that pass the end of a row wrap round into the next.
template <Direction heading>
constexpr Tile shifted(Tile squares, int steps) {
  const int bits = isLevel(heading) ? steps : 8 * steps;
  return isRising(heading) ? squares << bits : squares >> bits;
}

/// Each square's neighbour, given also the squares of the tile before.
template <Direction heading>
constexpr Tile stepped(Tile squares, Tile before) {
  constexpr Tile entrance = entranceOf(heading);
  return (shifted<heading>(squares, 1) & ~entrance) |
         (shifted<opposite(heading)>(before, 7) & entrance);
}

/// The seeds that are open, and the open squares that follow them in an unbroken line.
template <Direction heading>
constexpr Tile spread(Tile seeds, Tile open) {
  seeds &= open;
  open &= ~entranceOf(heading);
  for (int steps = 1; steps < 8; steps *= 2) {
    seeds |= shifted<heading>(seeds, steps) & open;
    open &= shifted<heading>(open, steps);
  }
  return seeds;
}

/// Calls `visit.operator()<heading>()` for each heading.
void forEachHeading(const auto& visit) {
  visit.template operator()<Direction::west>();
  visit.template operator()<Direction::north>();
  visit.template operator()<Direction::east>();
  visit.template operator()<Direction::south>();
}

/// Where a board's squares lie among its tiles.
class Tiling {
 public:
  explicit Tiling(const Board& board)
      : across_((board.width() + 7) / 8), down_((board.height() + 7) / 8) {}

  int count() const { return across_ * down_; }
  int tileOf(Square square) const { return (square.y >> 3) * across_ + (square.x >> 3); }
  static Tile bitOf(Square square) { return Tile{1} << ((square.y & 7) * 8 + (square.x & 7)); }
  Square squareOf(int tile, int bit) const {
    return {tile % across_ * 8 + bit % 8, tile / across_ * 8 + bit / 8};
  }
  bool contains(Square square) const {
    return square.x >= 0 && square.y >= 0 && square.x < 8 * across_ && square.y < 8 * down_;
  }
  bool holds(const Tile* tiles, Square square) const {
    return (tiles[tileOf(square)] & bitOf(square)) != 0;
  }

  /// Calls `visit(tile)` along each line of tiles. Each line gets a fresh copy of `visit`, which
  /// can so carry squares from one tile to the next.
  template <Direction heading>
  void sweep(const auto& visit) const {
    const int lines = isLevel(heading) ? down_ : across_;
    const int length = isLevel(heading) ? across_ : down_;
    const int apart = isLevel(heading) ? across_ : 1;
    const int stride = isLevel(heading) ? 1 : across_;
#pragma GCC unroll 1
    for (int line = 0; line < lines; ++line) {
      auto along = visit;
      int tile = line * apart + (isRising(heading) ? 0 : (length - 1) * stride);
#pragma GCC unroll 1
      for (int left = length; left > 0; --left, tile += isRising(heading) ? stride : -stride) {
        along(tile);
      }
    }
  }

 private:
  int across_;
  int down_;
};

}  // namespace cornice::curling
