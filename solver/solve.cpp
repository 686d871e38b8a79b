#include "board/limits.hpp"
#include "board/try.hpp"
#include "cornice.hpp"
#include "play/rule_sets.hpp"

namespace cornice {

Result<Solution> solve(const Puzzle& puzzle, const Effort& effort) {
  CORNICE_NEED(checkPuzzle(puzzle));
  return ruleSetOf(puzzle.rules).solve(puzzle, effort);
}

}  // namespace cornice
