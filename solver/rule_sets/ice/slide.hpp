#pragma once

#include "rules/position.hpp"

namespace cornice::ice {

/// The stone slides until it reaches the goal, or a block or the edge stops it. This is the
/// slide of a board with no special squares.
inline Step slide(const Board& board, Square from, Direction heading) {
  Square at = from;
  while (board.isOpen(at + heading)) {
    at = at + heading;
    if (at == board.goal) return {.landing = Landing::arrives, .to = at};
  }
  return {.landing = at == from ? Landing::refused : Landing::rests, .to = at};
}

/// `RuleSet::step`, on any board.
Step slideOverSpecials(const Position& position, Direction heading, Legs* bentLegs);

}  // namespace cornice::ice
