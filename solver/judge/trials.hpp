#pragma once

// Seeded boards to try a program on. A contest allows each, and they lean to its extremes.

#include "judge/contest.hpp"
#include "support/random.hpp"

namespace cornice::judge {

/// No side is longer than `longestSide`, which the contest must allow.
Puzzle trialPuzzle(const Contest& contest, int longestSide, Random& random);

}  // namespace cornice::judge
