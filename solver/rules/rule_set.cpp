#include "rules/rule_set.hpp"

#include <algorithm>

namespace cornice {

Solution RuleSet::solve(const Puzzle& puzzle, std::span<const RouteKind> wanted,
                        const Effort& effort) const {
  Solution solution{.shortest = {.outcome = Outcome::stopped}};
  for (const RouteKind kind : routes) {
    if (std::ranges::count(wanted, kind) == 0) continue;
    if (kind == RouteKind::shortest) {
      solution.shortest = findRoute(puzzle, kind, effort);
    } else {
      (kind == RouteKind::left ? solution.left : solution.right) = findRoute(puzzle, kind, effort);
    }
  }
  return solution;
}

const Route* routeOf(const Solution& solution, RouteKind kind) {
  if (kind == RouteKind::shortest) return &solution.shortest;
  const std::optional<Route>& hand = kind == RouteKind::left ? solution.left : solution.right;
  return hand ? &*hand : nullptr;
}

}  // namespace cornice
