#pragma once

// Exact answers for any rules under which no move breaks a block, whatever its costs and effects.

#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace cornice {

/// From a position that has not won. Its count is its cost.
Route cheapestRoute(Position start, const Effort& effort);

/// How many routes are cheapest, up to `mostSolutionsCounted`. Empty if stopped.
std::optional<int> countCheapest(Position start, const Effort& effort);

/// As `RuleSet::distances`.
std::vector<int> costsOfPositions(Position start, const Effort& effort);

}  // namespace cornice
