#include "analysis/solutions.hpp"
#include "analysis/what_if.hpp"
#include "cornice.hpp"
#include "rules/checks.hpp"
#include "support/try.hpp"

namespace cornice {

Result<Analysis> analyse(const Puzzle& puzzle, const Effort& effort) {
  CORNICE_NEED(checkPuzzle(puzzle));
  analysis::Variants variants(puzzle, effort);
  const Route best = variants.solve();
  Analysis result;
  if (best.outcome == Outcome::solved) {
    result.solutions = analysis::bestSolutions(variants, best.count);
  }
  result.toggled = analysis::foreseen(variants);
  analysis::fillIn(variants, best.moves, result.toggled);
  return result;
}

}  // namespace cornice
