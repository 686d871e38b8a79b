#pragma once

#include "board/board.hpp"
#include "board/step.hpp"

namespace cornice::curling {

/// What a throw does.
inline Step throwStone(const Board& board, Square from, Direction heading) {
  for (Square at = from;; at = at + heading) {
    const Square next = at + heading;
    if (!board.contains(next)) return {.landing = Landing::fallsOff, .to = next};
    if (next == board.goal) return {.landing = Landing::arrives, .to = next};
    if (!board.isWall(next)) continue;
    if (at == from) return {.landing = Landing::refused, .to = from};
    return {.landing = Landing::rests, .to = at, .broken = next};
  }
}

}  // namespace cornice::curling
