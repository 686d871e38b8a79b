#pragma once

#include "generate/sliding/draft.hpp"
#include "support/random.hpp"

namespace cornice::sliding {

/// An open board that one throw wins.
Board firstBoard(int width, int height, Random& random);

/// The draft's board after a small change, most often one on or beside its solution.
Board changedBoard(const Draft& draft, bool wantsLonger, Random& random);

}  // namespace cornice::sliding
