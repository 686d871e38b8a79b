#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/board.hpp"

namespace cornice::maze {

/// Some of a tile's 8 x 8 squares: bit `8 * y + x`.
using Squares = std::uint64_t;

/// The side of a tile that faces `way`.
constexpr Squares edge(Direction way) {
  constexpr std::array<Squares, 4> edges{0x0101010101010101, 0xff, 0x8080808080808080,
                                         0xff00000000000000};
  return edges[static_cast<int>(way)];
}

/// How far a step moves a square's bit.
constexpr int bitStride(Direction way) {
  const Square step = Square{} + way;
  return 8 * step.y + step.x;
}

constexpr Squares shifted(Squares squares, int bits) {
  return bits > 0 ? squares << bits : squares >> -bits;
}

/// Where a step takes the squares that stay in their tile.
constexpr Squares stepWithin(Squares squares, Direction way) {
  return shifted(squares, bitStride(way)) & ~edge(opposite(way));
}

/// Where, in the next tile, a step takes the squares that leave theirs.
constexpr Squares stepAcross(Squares squares, Direction way) {
  return shifted(squares, -7 * bitStride(way)) & edge(opposite(way));
}

struct Tile {
  /// The open squares that the search has yet to reach.
  Squares unreached = 0;
  /// Those that it has reached, by the parity of their number of detours.
  std::array<Squares, 2> reached{};
};

/// A board cut into tiles, inside a ring of tiles that are all wall. The cuts put the start at the
/// bottom right of its tile, so that within any tile the same two directions lead toward it.
class Tiles {
 public:
  explicit Tiles(const Board& board);

  Tile* data() { return tiles_.data(); }
  const Tile& operator[](int tile) const { return tiles_[tile]; }

  int columns() const { return columns_; }
  int columnOf(Square square) const { return (square.x + margin_.x) / 8; }
  int rowOf(Square square) const { return (square.y + margin_.y) / 8; }
  int tileOf(Square square) const { return rowOf(square) * columns_ + columnOf(square); }
  int bitOf(Square square) const {
    return (square.y + margin_.y) % 8 * 8 + (square.x + margin_.x) % 8;
  }

  /// From a tile's number to its neighbour's.
  int stride(Direction way) const {
    const Square step = Square{} + way;
    return step.y * columns_ + step.x;
  }

 private:
  /// The squares of wall that come before the board.
  Square margin_;
  int columns_;
  std::vector<Tile> tiles_;
};

}  // namespace cornice::maze
