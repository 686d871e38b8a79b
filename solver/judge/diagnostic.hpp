#pragma once

#include "judge/contest.hpp"

namespace cornice::judge {

/// A file that the contest allows, on which no two families of the catalogue print the same, and
/// none prints the right answers.
Puzzles diagnosticInput(const Contest& contest);

}  // namespace cornice::judge
