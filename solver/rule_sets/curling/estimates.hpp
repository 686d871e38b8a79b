#pragma once

#include <vector>

#include "board/squares.hpp"
#include "rules/rule_set.hpp"

namespace cornice::curling {

/// The throws to the goal if the stone could pass through blocks, and stop at whichever it liked.
/// Blocks only ever vanish, so every real throw is such a throw, whatever has been broken.
inline std::vector<int> estimates(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  std::vector<int> throws(areaOf(board), hopeless);
  throws[indexOf(board, board.goal)] = 0;
  std::vector queue{board.goal};
  for (int next = 0; next < queue.size(); ++next) {
    const Square stop = queue[next];
    for (const Direction back : directions) {
      const Square ahead = stop + opposite(back);
      if (stop != board.goal && !(board.contains(ahead) && board.isWall(ahead))) continue;
      for (Square from = stop + back; board.contains(from); from = from + back) {
        int& known = throws[indexOf(board, from)];
        if (known != hopeless) continue;
        known = throws[indexOf(board, stop)] + 1;
        queue.push_back(from);
      }
    }
  }
  return throws;
}

}  // namespace cornice::curling
