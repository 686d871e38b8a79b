#pragma once

#include "board/limits.hpp"
#include "rule_sets/maze/contest/contest.hpp"
#include "rule_sets/maze/estimates.hpp"
#include "rule_sets/maze/foresight.hpp"
#include "rule_sets/maze/generator/generator.hpp"
#include "rule_sets/maze/shortest.hpp"
#include "rule_sets/maze/walk.hpp"
#include "rule_sets/maze/wall_follower.hpp"
#include "rules/position.hpp"
#include "rules/rings.hpp"

namespace cornice::maze {

inline constexpr std::array routes{RouteKind::left, RouteKind::right, RouteKind::shortest};

inline constexpr RuleSet ruleSet{
    .rules = Rules::maze,
    .name = "maze",
    .maxSide = maxBoardSide,
    .unit = "square",
    .countsStart = true,
    .reversible = true,
    .look = Look::hedges,
    .routes = routes,
    .step = stepByWalls<walk>,
    .findRoute =
        [](const Puzzle& puzzle, RouteKind kind, const Effort&) {
          if (kind == RouteKind::shortest) return shortestRoute(puzzle.board);
          return followWall(puzzle.board, kind == RouteKind::left ? Hand::left : Hand::right);
        },
    .countSolutions = [](const Puzzle& puzzle, int, const Effort&) -> std::optional<int> {
      return countInRings(puzzle.board, moveBy<walk>(puzzle.board));
    },
    .distances =
        [](const Puzzle& puzzle, const Effort& effort) {
          return distancesInRings(puzzle.board, moveBy<walk>(puzzle.board), effort);
        },
    .estimates = estimates,
    .foresee = foresee,
    .generator = &generator,
    .judgeInput =
        JudgeInput{.alphabet = drawnAlphabet, .countsBoards = true, .readsBackAs = Rules::maze},
    .contest = &contest,
};

}  // namespace cornice::maze
