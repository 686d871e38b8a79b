#include "walls.hpp"

#include <wasm_simd128.h>

#include <cstring>

namespace cornice::js {

bool areWalls(std::string_view squares) {
  unsigned char seen = 0;
  for (const unsigned char wall : squares) seen |= wall;
  return seen <= 1;
}

void fillWalls(Board& board, std::string_view squares) {
  const int width = board.width();
  for (int y = 0; y < board.height(); ++y) {
    const char* const row = squares.data() + y * width;
    std::uint64_t* const words = board.row(y);
    int x = 0;
    for (; x + 16 <= width; x += 16) {
      const std::uint16_t bits = wasm_i8x16_bitmask(wasm_i8x16_neg(wasm_v128_load(row + x)));
      std::memcpy(reinterpret_cast<char*>(words) + x / 8, &bits, sizeof bits);
    }
    std::uint64_t rest = 0;
    for (int last = width - 1; last >= x; --last) rest = rest << 1 | row[last];
    if (rest != 0) words[x / 64] |= rest << x % 64;
  }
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
