#pragma once

#include <vector>

#include "generate/sliding_budget.hpp"
#include "generate/sliding_draft.hpp"

namespace cornice::sliding {

/// An optimal solution of at most `limit` throws. Empty if there is none, or if the proof is long.
std::vector<Leg> provedSolution(Rules rules, const Board& board, int limit, Budget& budget);

/// False if another solution is as short as the draft's, or if the proof is long.
bool provedUnique(Rules rules, const Draft& draft, Budget& budget);

}  // namespace cornice::sliding
