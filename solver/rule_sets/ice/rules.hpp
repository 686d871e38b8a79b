#pragma once

#include "board/limits.hpp"
#include "rule_sets/ice/estimates.hpp"
#include "rule_sets/ice/foresight.hpp"
#include "rule_sets/ice/generator.hpp"
#include "rule_sets/ice/search.hpp"
#include "rule_sets/ice/slide.hpp"
#include "rules/rule_set.hpp"

namespace cornice::ice {

inline constexpr RuleSet ruleSet{
    .rules = Rules::ice,
    .name = "ice",
    .maxSide = maxBoardSide,
    .unit = "slide",
    .slides = true,
    .look = Look::rimmedIce,
    .step = slide,
    .findRoute = [](const Puzzle& puzzle, RouteKind,
                    const Effort&) { return fewestSlides(puzzle.board); },
    .countSolutions = [](const Puzzle& puzzle, int, const Effort&) -> std::optional<int> {
      return countSolutions(puzzle.board);
    },
    .distances = distances,
    .estimates = estimates,
    .foresee = foresee,
    .generator = &generator,
    // No contest has set ice, so it borrows curling's layout.
    .judgeInput =
        JudgeInput{.alphabet = digitAlphabet, .countsBoards = false, .readsBackAs = Rules::curling},
};

}  // namespace cornice::ice
