#pragma once

#include "board/limits.hpp"
#include "rule_sets/ice/estimates.hpp"
#include "rule_sets/ice/foresight.hpp"
#include "rule_sets/ice/generator.hpp"
#include "rule_sets/ice/search.hpp"
#include "rule_sets/ice/slide.hpp"
#include "rules/cheapest.hpp"

namespace cornice::ice {

/// The tuned searches know only rocks.
inline constexpr RuleSet ruleSet{
    .rules = Rules::ice,
    .name = "ice",
    .maxSide = maxBoardSide,
    .unit = "slide",
    .slides = true,
    .heedsSpecials = true,
    .look = Look::rimmedIce,
    .step = slideOverSpecials,
    .findRoute =
        [](const Puzzle& puzzle, RouteKind, const Effort& effort) {
          if (puzzle.board.hasSpecials()) return cheapestRoute(Position(puzzle), effort);
          return fewestSlides(puzzle.board);
        },
    .countSolutions = [](const Puzzle& puzzle, int, const Effort& effort) -> std::optional<int> {
      if (puzzle.board.hasSpecials()) return countCheapest(Position(puzzle), effort);
      return countSolutions(puzzle.board);
    },
    .distances =
        [](const Puzzle& puzzle, const Effort& effort) {
          if (puzzle.board.hasSpecials()) return costsOfPositions(Position(puzzle), effort);
          return distances(puzzle.board, effort);
        },
    .estimates = estimates,
    .foresee = foresee,
    .generator = &generator,
    // No contest has set ice, so it borrows curling's layout.
    .judgeInput =
        JudgeInput{.alphabet = digitAlphabet, .countsBoards = false, .readsBackAs = Rules::curling},
};

}  // namespace cornice::ice
