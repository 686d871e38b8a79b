#include "board/limits.hpp"
#include "cornice.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"

namespace cornice {

Result<Solution> solve(const Puzzle& puzzle, const Effort& effort) {
  CORNICE_NEED(checkPuzzle(puzzle));
  return ruleSetOf(puzzle.rules).solve(puzzle, effort);
}

}  // namespace cornice
