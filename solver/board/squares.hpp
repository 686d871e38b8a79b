#pragma once

#include <bit>
#include <cstdlib>
#include <ranges>

#include "board/board.hpp"

namespace cornice {

/// The square's place in reading order.
inline int indexOf(const Board& board, Square square) {
  return square.y * board.width() + square.x;
}

/// The reverse of `indexOf`.
inline Square squareAt(const Board& board, int index) {
  return {index % board.width(), index / board.width()};
}

inline int areaOf(const Board& board) { return board.width() * board.height(); }

/// Every square in reading order, but for `margin` rows and columns on each side. It divides for
/// each square, so a loop that must be fast counts for itself.
inline auto squaresOf(const Board& board, int margin = 0) {
  const int width = board.width() - 2 * margin;
  return std::views::iota(0, width * (board.height() - 2 * margin)) |
         std::views::transform(
             [=](int index) { return Square{margin + index % width, margin + index / width}; });
}

/// In moves, on an open board.
inline int distance(Square a, Square b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// On the board, and not on its border.
inline bool isInside(const Board& board, Square square) {
  return square.x > 0 && square.y > 0 && square.x < board.width() - 1 &&
         square.y < board.height() - 1;
}

/// Rows become columns.
inline Board transposed(const Board& board) {
  Board columns(board.height(), board.width());
  for (int y = 0; y < board.height(); ++y) {
    for (int word = 0; word < board.wordsPerRow(); ++word) {
      for (std::uint64_t walls = board.row(y)[word]; walls != 0; walls &= walls - 1) {
        columns.setWall({y, word * 64 + std::countr_zero(walls)});
      }
    }
  }
  columns.start = {board.start.y, board.start.x};
  columns.goal = {board.goal.y, board.goal.x};
  return columns;
}

}  // namespace cornice
