#include "rule_sets/terrain/wall_lines.hpp"

#include <algorithm>
#include <array>

namespace cornice::terrain {
namespace {

using BitBlock = std::array<std::uint64_t, 64>;

/// In each square of twice that side, swaps the two quarters that lie off the diagonal.
template <int Side>
void swapQuarters(BitBlock& words) {
  constexpr std::uint64_t lowParts = ~std::uint64_t{0} / ((std::uint64_t{1} << Side) + 1);
  for (int first = 0; first < 64; first += 2 * Side) {
    for (int upper = first; upper < first + Side; ++upper) {
      const std::uint64_t change = (words[upper] >> Side ^ words[upper + Side]) & lowParts;
      words[upper] ^= change << Side;
      words[upper + Side] ^= change;
    }
  }
  if constexpr (Side > 1) swapQuarters<Side / 2>(words);
}

}  // namespace

WallLines WallLines::rowsOf(const Board& board) {
  WallLines rows(board.height(), board.width());
  const int spare = board.width() % 64;
  for (int y = 0; y < board.height(); ++y) {
    std::uint64_t* const end =
        std::copy_n(board.row(y), board.wordsPerRow(), &rows.words_[rows.bitOf(y, 0) / 64]);
    if (spare != 0) end[-1] |= ~std::uint64_t{0} << spare;
  }
  return rows;
}

WallLines WallLines::transposed() const {
  WallLines turned(length_, lines_);
  for (int line = 0; line < lines_; line += 64) {
    for (int along = 0; along < length_; along += 64) {
      BitBlock block;
      const std::uint64_t* from = &words_[bitOf(line, along) / 64];
      for (int at = 0; at < 64; ++at) {
        block[at] = line + at < lines_ ? from[at * wordsPerLine_] : ~std::uint64_t{0};
      }
      swapQuarters<32>(block);
      // NOLINTNEXTLINE(readability-suspicious-call-argument): the two change places.
      std::uint64_t* to = &turned.words_[turned.bitOf(along, line) / 64];
      const int count = std::min(64, length_ - along);
      for (int at = 0; at < count; ++at) to[at * turned.wordsPerLine_] = block[at];
    }
  }
  return turned;
}

}  // namespace cornice::terrain
