#pragma once

#include <cstdint>

#include "board/board.hpp"

namespace cornice::maze {

/// The open squares of one word of a row. Any row or word off the board has none.
inline std::uint64_t openSquares(const Board& board, int y, int word) {
  const int squares = board.width() - word * 64;
  if (y < 0 || y >= board.height() || word < 0 || squares <= 0) return 0;
  const std::uint64_t open = ~board.row(y)[word];
  return squares < 64 ? open & ((std::uint64_t{1} << squares) - 1) : open;
}

}  // namespace cornice::maze
