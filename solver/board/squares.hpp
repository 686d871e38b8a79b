#pragma once

#include <ranges>

#include "board/board.hpp"

namespace cornice {

/// The square's place in reading order.
inline int indexOf(const Board& board, Square square) {
  return square.y * board.width() + square.x;
}

/// Every square in reading order, but for `margin` rows and columns on each side. It divides for
/// each square, so a loop that must be fast counts for itself.
inline auto squaresOf(const Board& board, int margin = 0) {
  const int width = board.width() - 2 * margin;
  return std::views::iota(0, width * (board.height() - 2 * margin)) |
         std::views::transform(
             [=](int index) { return Square{margin + index % width, margin + index / width}; });
}

}  // namespace cornice
