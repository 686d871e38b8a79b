#pragma once

#include <vector>

#include "board/puzzle.hpp"
#include "board/squares.hpp"

namespace cornice::maze {

/// The moves to the goal if there were no walls: the Manhattan distance.
inline std::vector<int> estimates(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  std::vector<int> moves(areaOf(board));
  for (int at = 0; at < areaOf(board); ++at) moves[at] = distance(squareAt(board, at), board.goal);
  return moves;
}

}  // namespace cornice::maze
