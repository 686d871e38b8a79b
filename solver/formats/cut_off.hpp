#pragma once

#include "board/puzzle.hpp"
#include "rules/registry.hpp"

namespace cornice {

/// The shortest route between the markers as in a maze, or 0. They must be open squares.
inline int squaresToGoal(const Board& board) {
  return ruleSetOf(Rules::maze).findRoute({Rules::maze, board}, RouteKind::shortest, {}).count;
}

/// A maze whose goal no route reaches. Few people draw one, so it hints at a wrong guess.
/// The puzzle must pass `checkPuzzle`.
inline bool isCutOff(const Puzzle& puzzle) {
  return puzzle.rules == Rules::maze && squaresToGoal(puzzle.board) == 0;
}

}  // namespace cornice
