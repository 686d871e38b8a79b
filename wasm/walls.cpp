#include "walls.hpp"

#include <algorithm>

namespace cornice::js {

bool areWalls(std::string_view squares) {
  unsigned char seen = 0;
  for (const unsigned char wall : squares) seen |= wall;
  return seen <= 1;
}

void fillWalls(Board& board, std::string_view squares) {
  const int width = board.width();
  for (int y = 0; y < board.height(); ++y) {
    const char* row = squares.data() + y * width;
    for (int left = 0; left < width; left += 64) {
      std::uint64_t word = 0;
      for (int x = std::min(left + 64, width) - 1; x >= left; --x) word = word << 1 | row[x];
      board.row(y)[left / 64] = word;
    }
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
