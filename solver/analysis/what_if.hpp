#pragma once

#include <vector>

#include "analysis/variants.hpp"

namespace cornice::analysis {

/// As `Analysis::toggled`, with only what takes no search; the rest is `notKnown`.
std::vector<int> foreseen(Variants& variants);

/// Solves the changed board for each square of `toggled` that is `notKnown`, until none is left or
/// the caller says to stop. `best` is a best route of the unchanged board, or empty if it has none.
void fillIn(Variants& variants, const Moves& best, std::vector<int>& toggled);

}  // namespace cornice::analysis
