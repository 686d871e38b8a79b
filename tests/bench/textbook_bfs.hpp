#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "board/board.hpp"
#include "board/route.hpp"

namespace cornice::bench {

/// A byte a square, 1 for a wall, inside a ring of walls that saves the search its range checks.
struct ByteMaze {
  int stride;
  int start;
  int goal;
  std::vector<std::uint8_t> walls;

  explicit ByteMaze(const Board& board)
      : stride(board.width() + 2), start(indexOf(board.start)), goal(indexOf(board.goal)) {
    for (int y = -1; y <= board.height(); ++y) {
      for (int x = -1; x <= board.width(); ++x) walls.push_back(board.isOpen({x, y}) ? 0 : 1);
    }
  }

  int indexOf(Square square) const { return (square.y + 1) * stride + square.x + 1; }
};

/// A queue BFS. One byte says both that a square is taken and how it was entered.
inline Moves textbookBfs(const ByteMaze& maze) {
  std::vector<std::uint8_t> copy = maze.walls;
  std::uint8_t* const marks = copy.data();
  const auto store = std::make_unique_for_overwrite<int[]>(copy.size());
  const int steps[] = {-1, -maze.stride, 1, maze.stride};
  const int goal = maze.goal;
  int* tail = store.get();
  *tail++ = maze.start;
  marks[maze.start] = 1;
  for (const int* head = store.get(); head != tail && *head != goal; ++head) {
    const int at = *head;
    for (int way = 0; way < 4; ++way) {
      const int next = at + steps[way];
      if (marks[next] != 0) continue;
      marks[next] = 2 + way;
      *tail++ = next;
    }
  }
  Moves moves;
  for (int at = goal; marks[at] >= 2; at -= steps[marks[at] - 2]) {
    moves.push_back(static_cast<Direction>(marks[at] - 2));
  }
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace cornice::bench
