#pragma once

#include "board/limits.hpp"
#include "rule_sets/terrain/estimates.hpp"
#include "rule_sets/terrain/foresight.hpp"
#include "rule_sets/terrain/generator/generator.hpp"
#include "rule_sets/terrain/search.hpp"
#include "rule_sets/terrain/walk.hpp"
#include "rules/cheapest.hpp"

namespace cornice::terrain {

inline constexpr RuleSet ruleSet{
    .rules = Rules::terrain,
    .name = "terrain",
    .maxSide = maxBoardSide,
    .unit = "cost",
    .hasCosts = true,
    .reversible = true,
    .heedsSpecials = true,
    .heedsDiagonals = true,
    .look = Look::map,
    .step = walk,
    .findRoute = [](const Puzzle& puzzle, RouteKind,
                    const Effort& effort) { return findRoute(puzzle, effort); },
    .countSolutions = [](const Puzzle& puzzle, int,
                         const Effort& effort) { return countCheapest(Position(puzzle), effort); },
    .distances = [](const Puzzle& puzzle,
                    const Effort& effort) { return costsOfPositions(Position(puzzle), effort); },
    .estimates = estimates,
    .foresee = foresee,
    .generator = &generator,
};

}  // namespace cornice::terrain
