#pragma once

#include "generate/sliding_budget.hpp"
#include "generate/sliding_draft.hpp"

namespace cornice::sliding {

/// How much fun the draft should be to solve. A throw that turns a corner is worth about 10.
int appeal(Rules rules, const Draft& draft, Budget& budget);

}  // namespace cornice::sliding
