#pragma once

#include "board/board.hpp"
#include "support/random.hpp"

namespace cornice {

inline Square randomSquare(const Board& board, Random& random) {
  const int x = random.below(board.width());
  return {x, random.below(board.height())};
}

/// Independent walls, with the start and the goal anywhere. It needs two squares or more.
inline Board scatteredBoard(int width, int height, int wallPercent, Random& random) {
  Board board(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) board.setWall({x, y}, random.percent(wallPercent));
  }
  board.start = randomSquare(board, random);
  do {
    board.goal = randomSquare(board, random);
  } while (board.goal == board.start);
  board.setWall(board.start, false);
  board.setWall(board.goal, false);
  return board;
}

}  // namespace cornice
