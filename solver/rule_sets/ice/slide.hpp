#pragma once

#include "board/board.hpp"
#include "board/step.hpp"

namespace cornice::ice {

/// The stone slides until it reaches the goal, or a block or the edge stops it.
inline Step slide(const Board& board, Square from, Direction heading) {
  Square at = from;
  while (board.isOpen(at + heading)) {
    at = at + heading;
    if (at == board.goal) return {.landing = Landing::arrives, .to = at};
  }
  return {.landing = at == from ? Landing::refused : Landing::rests, .to = at};
}

}  // namespace cornice::ice
