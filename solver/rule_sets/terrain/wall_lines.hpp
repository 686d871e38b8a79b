#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "board/board.hpp"

namespace cornice::terrain {

/// A board's walls as a bit a square, line after line, with a margin of wall all round.
class WallLines {
 public:
  /// A window shows at least this many squares.
  static constexpr int reach = 56;

  static WallLines rowsOf(const Board& board);
  /// Each line is a column.
  WallLines transposed() const;

  /// From a square's bit to that of its neighbour in the next line.
  int stride() const { return 64 * wordsPerLine_; }
  int size() const { return stride() * (lines_ + 2); }
  int bitOf(int line, int along) const { return (line + 1) * stride() + 64 + along; }

  bool isWall(int bit) const { return (words_[bit >> 6] >> (bit & 63) & 1) != 0; }

  /// The squares from `bit` on, with that one lowest.
  std::uint64_t windowFrom(int bit) const { return bytesAt(bit >> 3) >> (bit & 7); }
  /// The squares up to `bit`, with that one highest.
  std::uint64_t windowTo(int bit) const { return bytesAt((bit >> 3) - 7) << (7 - (bit & 7)); }

 private:
  /// All wall. A line has a word of margin before it, which also ends the line before.
  WallLines(int lines, int length)
      : lines_(lines),
        length_(length),
        wordsPerLine_(1 + (length + 63) / 64),
        words_(wordsPerLine_ * (lines + 2) + 2, ~std::uint64_t{0}) {}

  std::uint64_t bytesAt(int first) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, reinterpret_cast<const char*>(words_.data()) + first, sizeof bytes);
    return bytes;
  }

  int lines_;
  int length_;
  int wordsPerLine_;
  std::vector<std::uint64_t> words_;
};

}  // namespace cornice::terrain
