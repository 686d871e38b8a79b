#pragma once

// Boards that keep every promise of a problem of terrain.

#include "problems/problem.hpp"
#include "support/random.hpp"

namespace cornice::problems {

bool keepsPromises(const Problem& problem, const Board& board);

/// An open field, a scatter of walls, one long corridor, or a barrier that only a special square
/// crosses, or nothing. It has about that size, as far as the problem allows.
Board trialBoard(const Problem& problem, int width, int height, Random& random);

/// The largest board, with no walls inside, from one end to the other. If that breaks a promise,
/// any of that size.
Board openField(const Problem& problem, Random& random);

}  // namespace cornice::problems
