#pragma once

#include <vector>

#include "board/squares.hpp"
#include "rules/rule_set.hpp"

namespace cornice::ice {

/// The slides to the goal if the stone could stop wherever it liked.
inline std::vector<int> estimates(const Board& board) {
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
