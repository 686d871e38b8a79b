#pragma once

#include <vector>

#include "board/census.hpp"
#include "board/squares.hpp"
#include "rules/rule_set.hpp"

namespace cornice::ice {

/// The slides to the goal if the stone could stop wherever it liked, and no door were shut. With
/// arrows or portals one slide may go anywhere.
inline std::vector<int> estimates(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  if (const Census census = censusOf(board); census.hasArrows || census.hasJumps()) {
    return std::vector(areaOf(board), 1);
  }
  std::vector<int> slides(areaOf(board), hopeless);
  slides[indexOf(board, board.goal)] = 0;
  std::vector queue{board.goal};
  for (int next = 0; next < queue.size(); ++next) {
    const Square stop = queue[next];
    const int count = slides[indexOf(board, stop)] + 1;
    for (const Direction back : directions) {
      for (Square from = stop + back; board.isOpen(from); from = from + back) {
        int& known = slides[indexOf(board, from)];
        // A square that is no farther than `stop` covers the rest of the line itself.
        if (known < count) break;
        if (known == hopeless) queue.push_back(from);
        known = count;
      }
    }
  }
  return slides;
}

}  // namespace cornice::ice
