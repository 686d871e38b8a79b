#pragma once

#include "generate/sliding_budget.hpp"
#include "generate/sliding_draft.hpp"

namespace cornice::sliding {

/// The board with an optimal solution. It has no legs if there is none within `limit` throws, or if
/// the proof is long.
Draft solvedDraft(Rules rules, Board board, int limit, Budget& budget);

/// False if another solution is as short as the draft's, or if the proof is long.
bool provedUnique(Rules rules, const Draft& draft, Budget& budget);

}  // namespace cornice::sliding
