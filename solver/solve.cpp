#include <algorithm>

#include "board/names.hpp"
#include "cornice.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice {

Result<Solution> solve(const Puzzle& puzzle, const Effort& effort) {
  CORNICE_NEED(checkPuzzle(puzzle));
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  for (const RouteKind kind : effort.routes) {
    if (std::ranges::count(routeKinds, kind) == 0) return failure("unknown route");
    if (std::ranges::count(rules.routes, kind) == 0) {
      return failure(rules.name, " has no route named ", nameOf(kind));
    }
  }
  return rules.solve(puzzle, effort.routes.empty() ? rules.routes : effort.routes, effort);
}

Result<std::vector<Square>> path(const Puzzle& puzzle, const Moves& moves) {
  CORNICE_NEED(checkPuzzle(puzzle));
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  Board board = puzzle.board;
  std::vector<Square> squares{board.start};
  squares.reserve(moves.size() + 1);
  for (const Direction move : moves) {
    const std::size_t number = squares.size();
    const Square from = squares.back();
    if (move > directions.back()) return failure("move ", number, " is not a direction");
    if (from == board.goal) return failure("move ", number, " comes after the goal is reached");
    const Step step = rules.step(board, from, move);
    if (step.landing == Landing::refused) return failure("move ", number, " is blocked at ", from);
    if (step.landing == Landing::fallsOff)
      return failure("move ", number, " leaves the board from ", from);
    if (step.broken) board.setWall(*step.broken, false);
    squares.push_back(step.to);
  }
  return squares;
}

Result<std::vector<int>> distances(const Puzzle& puzzle) {
  CORNICE_NEED(checkPuzzle(puzzle));
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  if (rules.distances == nullptr) return failure("squares have no distances in ", rules.name);
  return rules.distances(puzzle.board);
}

}  // namespace cornice
