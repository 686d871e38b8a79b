#pragma once

#include "rules/ice/search.hpp"
#include "rules/ice/slide.hpp"
#include "rules/rule_set.hpp"

namespace cornice::ice {

inline constexpr RuleSet ruleSet{
    .step = slide,
    .solve = [](const Puzzle& puzzle,
                const Effort&) { return Solution{.shortest = fewestSlides(puzzle.board)}; },
    .countSolutions = [](const Puzzle& puzzle, int, const Effort&) -> std::optional<int> {
      return countSolutions(puzzle.board);
    },
};

}  // namespace cornice::ice
