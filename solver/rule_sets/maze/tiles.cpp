#include "rule_sets/maze/tiles.hpp"

#include <algorithm>

#include "rule_sets/maze/open_squares.hpp"

namespace cornice::maze {
namespace {

using Block = std::array<std::uint64_t, 8>;

template <int Bytes>
void swapCorners(Block& words, std::uint64_t lowParts) {
  for (int upper = 0; upper < 8; ++upper) {
    if ((upper & Bytes) != 0) continue;
    const std::uint64_t change = (words[upper] >> (8 * Bytes) ^ words[upper + Bytes]) & lowParts;
    words[upper] ^= change << (8 * Bytes);
    words[upper + Bytes] ^= change;
  }
}

/// Turns eight rows of 64 squares into eight tiles.
void transposeBytes(Block& words) {
  swapCorners<4>(words, 0x00000000ffffffff);
  swapCorners<2>(words, 0x0000ffff0000ffff);
  swapCorners<1>(words, 0x00ff00ff00ff00ff);
}

}  // namespace

Tiles::Tiles(const Board& board)
    : margin_{15 - board.start.x % 8, 15 - board.start.y % 8},
      columns_(columnOf({board.width() - 1, 0}) + 2) {
  const int rows = rowOf({0, board.height() - 1}) + 2;
  tiles_.resize(static_cast<std::size_t>(rows) * columns_);
  for (int row = 1; row < rows - 1; ++row) {
    Block before{};
    for (int column = 0; column < columns_; column += 8) {
      Block block{};
      for (int line = 0; line < 8; ++line) {
        const std::uint64_t open = openSquares(board, row * 8 + line - margin_.y, column / 8);
        block[line] = open << margin_.x | before[line] >> (64 - margin_.x);
        before[line] = open;
      }
      transposeBytes(block);
      Tile* const out = data() + row * columns_ + column;
      for (int at = 0; at < std::min(8, columns_ - column); ++at) out[at].unreached = block[at];
    }
  }
}

}  // namespace cornice::maze
