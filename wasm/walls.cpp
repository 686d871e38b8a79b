#include "walls.hpp"

#include <wasm_simd128.h>

namespace cornice::js {

bool areWalls(std::string_view squares) {
  unsigned char seen = 0;
#pragma clang loop interleave_count(4)
  for (const unsigned char wall : squares) seen |= wall;
  return seen <= 1;
}

void fillWalls(Board& board, std::string_view squares) {
  const int width = board.width();
  for (int y = 0; y < board.height(); ++y) {
    const char* const row = squares.data() + y * width;
    std::uint64_t* words = board.row(y);
    const auto sixteenAt = [row](int x) -> std::uint64_t {
      return wasm_i8x16_bitmask(wasm_i8x16_neg(wasm_v128_load(row + x)));
    };
    int x = 0;
    for (; x + 64 <= width; x += 64) {
      *words++ = sixteenAt(x) | sixteenAt(x + 16) << 16 | sixteenAt(x + 32) << 32 |
                 sixteenAt(x + 48) << 48;
    }
    for (; x < width; ++x) *words |= static_cast<std::uint64_t>(row[x]) << x % 64;
  }
}

bool overlap(std::string_view walls, std::string_view specials) {
  unsigned char seen = 0;
  for (std::size_t at = 0; at < walls.size(); ++at) seen |= -walls[at] & specials[at];
  return seen != 0;
}

void fillSpecials(Board& board, std::string_view squares) {
  const auto* first = reinterpret_cast<const Special*>(squares.data());
  board.setSpecials({first, first + squares.size()});
}

std::optional<std::vector<std::uint8_t>> specialsOf(const Puzzle& puzzle) {
  const std::span<const Special> specials = puzzle.board.specials();
  if (specials.empty()) return std::nullopt;
  const auto* first = reinterpret_cast<const std::uint8_t*>(specials.data());
  return std::vector(first, first + specials.size());
}

std::vector<std::uint8_t> wallsOf(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const int width = board.width();
  std::vector<std::uint8_t> walls(width * board.height());
  std::uint8_t* wall = walls.data();
  for (int y = 0; y < board.height(); ++y) {
    const std::uint64_t* row = board.row(y);
    for (unsigned x = 0; x < width; ++x) *wall++ = row[x / 64] >> (x % 64) & 1;
  }
  return walls;
}

}  // namespace cornice::js
