#pragma once

#include "board/board.hpp"
#include "board/route.hpp"
#include "board/step.hpp"

namespace cornice::maze {

/// One step to a neighbouring square. Outside the board is wall.
inline Step walk(const Board& board, Square from, Direction heading) {
  const Square to = from + heading;
  if (!board.isOpen(to)) return {.landing = Landing::refused, .to = from};
  return {.landing = to == board.goal ? Landing::arrives : Landing::rests, .to = to};
}

/// A maze counts squares, and the start is one of them.
inline Route arrival(Moves moves) {
  const auto squares = static_cast<int>(moves.size()) + 1;
  return {.outcome = Outcome::solved, .moves = std::move(moves), .count = squares};
}

}  // namespace cornice::maze
