#include "rule_sets/maze/exits.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "rule_sets/maze/open_squares.hpp"

namespace cornice::maze {
namespace {

/// Each bit of the index as a byte of its own.
constexpr auto spread = [] {
  std::array<std::uint64_t, 256> words{};
  for (int bits = 0; bits < 256; ++bits) {
    std::array<std::uint8_t, 8> bytes{};
    for (int at = 0; at < 8; ++at) bytes[at] = bits >> at & 1;
    words[bits] = std::bit_cast<std::uint64_t>(bytes);
  }
  return words;
}();

/// Writes the exits of one word of a row, 8 squares to a word and `gap` words apart.
[[gnu::always_inline]] inline void writeExits(const Board& board, int y, int word,
                                              std::uint64_t* out, int gap, std::uint64_t extra) {
  const std::uint64_t here = openSquares(board, y, word);
  const std::uint64_t west = here << 1 | openSquares(board, y, word - 1) >> 63;
  const std::uint64_t north = openSquares(board, y - 1, word);
  const std::uint64_t east = here >> 1 | openSquares(board, y, word + 1) << 63;
  const std::uint64_t south = openSquares(board, y + 1, word);
  const int squares = std::min(64, board.width() - word * 64);
  for (int x = 0; x < squares; x += 8, out += gap) {
    const auto toward = [x](Direction way, std::uint64_t open) {
      return spread[open >> x & 0xff] * Exits::bit(way);
    };
    *out = toward(Direction::west, west) | toward(Direction::north, north) |
           toward(Direction::east, east) | toward(Direction::south, south) | extra;
  }
}

}  // namespace

// An odd number of cache lines to a row keeps a column's squares from evicting each other.
Exits::Exits(const Board& board)
    : wordsPerRow_(static_cast<int>(board.wordsPerRow() | 1) * 8),
      words_(std::make_unique_for_overwrite<std::uint64_t[]>(wordsPerRow_ * board.height())) {
  for (int y = 0; y < board.height(); ++y) {
    for (int word = 0; word < board.wordsPerRow(); ++word) {
      writeExits(board, y, word, words_.get() + y * wordsPerRow_ + word * 8, 1, 0);
    }
  }
}

// A strip has an odd number of cache lines for the same reason.
ExitStrips::ExitStrips(const Board& board)
    : wordsPerStrip_(((board.height() + 7) / 8 | 1) * 8),
      words_(std::make_unique_for_overwrite<std::uint64_t[]>(wordsPerStrip_ *
                                                             ((board.width() + 7) / 8))) {
  for (const Direction way : directions) {
    const Square step = Square{} + way;
    auto& strides = strides_[static_cast<int>(way)];
    strides.fill(8 * step.y + step.x);
    (step.x < 0 ? strides.front() : strides.back()) += step.x * crossing();
  }
  constexpr std::uint64_t marks = spread[0x03] * westSide | spread[0xc0] * eastSide;
  for (int word = 0; word < board.wordsPerRow(); ++word) {
    for (int y = 0; y < board.height(); ++y) {
      writeExits(board, y, word, words_.get() + word * 8 * wordsPerStrip_ + y, wordsPerStrip_,
                 marks);
    }
  }
}

}  // namespace cornice::maze
