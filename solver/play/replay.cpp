#include "play/replay.hpp"

#include "rules/registry.hpp"

namespace cornice {

std::vector<PlayedStep> replay(const Puzzle& puzzle, const Moves& moves) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  Board board = puzzle.board;
  std::vector<PlayedStep> steps;
  Square at = board.start;
  for (const Direction move : moves) {
    const Step step = rules.step(board, at, move);
    steps.push_back({step, at});
    if (step.landing != Landing::rests) break;
    if (step.broken) board.setWall(*step.broken, false);
    at = step.to;
  }
  return steps;
}

}  // namespace cornice
