#include <algorithm>

#include "board/names.hpp"
#include "cornice.hpp"
#include "rules/checks.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(unknownRoute, "unknown-route", "unknown route");
CORNICE_PHRASE(noSuchRoute, "route-of-other-rules", "{rules} has no route named {route}");
CORNICE_PHRASE(moveNotADirection, "move-not-a-direction", "move {move} is not a direction");
CORNICE_PHRASE(moveAfterGoal, "move-after-goal", "move {move} comes after the goal is reached");
CORNICE_PHRASE(moveBlocked, "move-blocked", "move {move} is blocked at {square}");
CORNICE_PHRASE(moveOffBoard, "move-off-board", "move {move} leaves the board from {square}");
CORNICE_PHRASE(moveEndless, "move-endless", "move {move} slides for ever from {square}");
CORNICE_PHRASE(noDistances, "no-distances",
               "squares have no distances in {rules}, where one may stand for many positions");

}  // namespace

Result<Solution> solve(const Puzzle& puzzle, const Effort& effort) {
  CORNICE_NEED(checkPuzzle(puzzle));
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  for (const RouteKind kind : effort.routes) {
    if (std::ranges::count(routeKinds, kind) == 0) return failure(unknownRoute);
    if (std::ranges::count(rules.routes, kind) == 0) {
      return failure(noSuchRoute, rules.name, nameOf(kind));
    }
  }
  return rules.solve(puzzle, effort.routes.empty() ? rules.routes : effort.routes, effort);
}

Result<std::vector<Square>> path(const Puzzle& puzzle, const Moves& moves) {
  CORNICE_NEED(checkPuzzle(puzzle));
  Position position(puzzle);
  std::vector<Square> squares{position.stone()};
  squares.reserve(moves.size() + 1);
  for (const Direction move : moves) {
    const std::size_t number = squares.size();
    const Square from = position.stone();
    if (static_cast<std::size_t>(move) >= position.headings().size()) {
      return failure(moveNotADirection, number);
    }
    if (position.hasWon()) return failure(moveAfterGoal, number);
    const Step step = position.step(move);
    if (step.landing == Landing::refused) return failure(moveBlocked, number, from);
    if (step.landing == Landing::fallsOff) return failure(moveOffBoard, number, from);
    if (step.landing == Landing::endless) return failure(moveEndless, number, from);
    position.apply(step);
    squares.push_back(step.to);
  }
  return squares;
}

Result<std::vector<int>> distances(const Puzzle& puzzle) {
  CORNICE_NEED(checkPuzzle(puzzle));
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  if (rules.distances == nullptr) return failure(noDistances, rules.name);
  return rules.distancesOfSquares(puzzle);
}

}  // namespace cornice
