#pragma once

#include "analysis/refine.hpp"
#include "analysis/variants.hpp"

namespace cornice::analysis {

/// The fewest squares that it can find whose change makes the puzzle harder, or unique. `best` is
/// the puzzle's shortest route.
Refinement fewestChanges(Variants& variants, const Route& best, Aim aim);

}  // namespace cornice::analysis
