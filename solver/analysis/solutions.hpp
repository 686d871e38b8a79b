#pragma once

#include <vector>

#include "analysis/variants.hpp"

namespace cornice::analysis {

/// The routes whose count is `par`, which must be the best, in the order of `Direction`. If a
/// search is stopped, some are missing.
std::vector<Moves> bestSolutions(Variants& variants, int par, int most = mostSolutionsCounted);

}  // namespace cornice::analysis
