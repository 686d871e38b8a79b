#include "board/limits.hpp"
#include "cornice.hpp"
#include "play/rule_sets.hpp"

namespace cornice {

Result<Solution> solve(const Puzzle& puzzle, const Effort& effort) {
  return checkPuzzle(puzzle).transform(
      [&] { return ruleSetOf(puzzle.rules).solve(puzzle, effort); });
}

}  // namespace cornice
