#pragma once

#include "rules/curling/search.hpp"
#include "rules/curling/throw.hpp"
#include "rules/rule_set.hpp"

namespace cornice::curling {

inline constexpr RuleSet ruleSet{
    .step = throwStone,
    .solve =
        [](const Puzzle& puzzle, const Effort& effort) {
          return Solution{.shortest = fewestThrows(puzzle.board, puzzle.maxThrows, effort)};
        },
    .countSolutions =
        [](const Puzzle& puzzle, int answer, const Effort& effort) {
          return countSolutions(puzzle.board, answer, mostSolutionsCounted, effort);
        },
};

}  // namespace cornice::curling
