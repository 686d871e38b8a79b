#pragma once

#include "board/rings.hpp"
#include "rules/maze/shortest.hpp"
#include "rules/maze/walk.hpp"
#include "rules/maze/wall_follower.hpp"
#include "rules/rule_set.hpp"

namespace cornice::maze {

inline constexpr RuleSet ruleSet{
    .step = walk,
    .solve =
        [](const Puzzle& puzzle, const Effort&) {
          return Solution{.shortest = shortestRoute(puzzle.board),
                          .left = followWall(puzzle.board, Hand::left),
                          .right = followWall(puzzle.board, Hand::right)};
        },
    .countSolutions = [](const Puzzle& puzzle, int, const Effort&) -> std::optional<int> {
      return countInRings(puzzle.board, [&](Square from, Direction heading) {
        return walk(puzzle.board, from, heading).to;
      });
    },
};

}  // namespace cornice::maze
