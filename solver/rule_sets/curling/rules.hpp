#pragma once

#include "board/limits.hpp"
#include "rule_sets/curling/contest/contest.hpp"
#include "rule_sets/curling/estimates.hpp"
#include "rule_sets/curling/generator.hpp"
#include "rule_sets/curling/pruning/may_rest.hpp"
#include "rule_sets/curling/search.hpp"
#include "rule_sets/curling/throw.hpp"
#include "rules/position.hpp"

namespace cornice::curling {

inline constexpr RuleSet ruleSet{
    .rules = Rules::curling,
    .name = "curling",
    .maxSide = maxCurlingSide,
    .defaultLimit = contestThrowLimit,
    .unit = "throw",
    .slides = true,
    .look = Look::openIce,
    .step = stepByWalls<throwStone>,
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
