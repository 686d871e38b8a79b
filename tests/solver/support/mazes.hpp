#pragma once

#include "board/scatter.hpp"

namespace cornice::test {

/// One corridor, wound from the top left corner to the middle.
inline Board spiral(int side) {
  Board board(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) board.setWall({x, y});
  }
  Square at = board.start;
  board.setWall(at, false);
  const auto canDig = [&](Direction way) {
    return board.contains(at + way) && board.isWall(at + way) && !board.isOpen(at + way + way);
  };
  for (Direction way = Direction::east; canDig(way); way = turned(way, 1)) {
    while (canDig(way)) {
      at = at + way;
      board.setWall(at, false);
    }
  }
  board.goal = at;
  return board;
}

/// Scattered walls between opposite corners. The corners are cleared, or they would often be shut
/// in.
inline Board field(int side, int wallPercent, Random& random, int clearing = 8) {
  Board board = scatteredBoard(side, side, wallPercent, random);
  board.start = {0, 0};
  board.goal = {side - 1, side - 1};
  for (int y = 0; y < clearing; ++y) {
    for (int x = 0; x < clearing; ++x) {
      board.setWall({x, y}, false);
      board.setWall({side - 1 - x, side - 1 - y}, false);
    }
  }
  return board;
}

}  // namespace cornice::test
