#pragma once

// The special squares of a draft.

#include "generate/generator.hpp"
#include "generate/sliding/searches.hpp"

namespace cornice::sliding {

/// The draft's board with a special square of one of the kinds asked for added, moved or removed.
Board withPieceChanged(const Draft& draft, const GenerateOptions& options, int par, Random& random);

/// How many of the kinds asked for could be taken off the board with no change to the par.
int countIdleKinds(const Searches& searches, const Draft& draft, const GenerateOptions& options,
                   Budget& budget);

/// Rises with the special squares that the solution passes, and falls with the others.
int pieceAppeal(const Draft& draft);

}  // namespace cornice::sliding
