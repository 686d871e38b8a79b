#pragma once

#include "board/limits.hpp"
#include "rules/curling/contest/contest.hpp"
#include "rules/curling/estimates.hpp"
#include "rules/curling/generator.hpp"
#include "rules/curling/may_rest.hpp"
#include "rules/curling/search.hpp"
#include "rules/curling/throw.hpp"
#include "rules/rule_set.hpp"

namespace cornice::curling {

inline constexpr RuleSet ruleSet{
    .rules = Rules::curling,
    .name = "curling",
    .maxSide = maxCurlingSide,
    .defaultLimit = contestThrowLimit,
    .unit = "throw",
    .slides = true,
    .look = Look::openIce,
    .step = throwStone,
    .findRoute =
        [](const Puzzle& puzzle, RouteKind, const Effort& effort) {
          return fewestThrows(puzzle.board, puzzle.maxThrows, effort);
        },
    .countSolutions =
        [](const Puzzle& puzzle, int answer, const Effort& effort) {
          return countSolutions(puzzle.board, answer, mostSolutionsCounted, effort);
        },
    .estimates = estimates,
    .mayRest = mayRest,
    .generator = &generator,
    .judgeInput =
        JudgeInput{.alphabet = digitAlphabet, .countsBoards = false, .readsBackAs = Rules::curling},
    .contest = &contest,
};

}  // namespace cornice::curling
