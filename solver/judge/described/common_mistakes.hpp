#pragma once

// Mistakes that people make in any grid problem.

#include <span>
#include <vector>

#include "judge/described/comparison.hpp"
#include "judge/flawed_solver.hpp"

namespace cornice::judge {

/// A program with such a mistake seldom lives to print an answer, but it is right on an input that
/// is written the way it reads.
struct Misreading {
  MistakePhrases phrases;
  Problem asRead;
};

std::vector<Misreading> misreadingsOf(const Problem& problem);

/// Plain searches with one flaw each.
Catalogue flawedSearchesFor(const Problem& problem);

/// Those that would claim these costs for that file.
Catalogue thoseThatClaim(Catalogue mistakes, const Problem& problem,
                         std::span<const Puzzle> puzzles, std::span<const Costs> costs);

/// A route that a program printed, for drawing.
Attempt attemptOf(const Puzzle& puzzle, const Moves& moves);

}  // namespace cornice::judge
