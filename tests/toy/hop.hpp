#pragma once

// A rule set that only these tests have: each move hops two squares, over a wall if there is one.

#include <algorithm>
#include <vector>

#include "board/scatter.hpp"
#include "generate/generator.hpp"
#include "rules/position.hpp"
#include "rules/rings.hpp"

namespace cornice::hop {

inline Step jump(const Board& board, Square from, Direction heading) {
  const Square to = from + heading + heading;
  if (!board.isOpen(to)) return {.landing = Landing::refused, .to = from};
  return {.landing = to == board.goal ? Landing::arrives : Landing::rests, .to = to};
}

inline std::vector<int> distances(const Board& board) {
  return distancesInRings(board, moveBy<jump>(board));
}

/// A hop can always be taken back, so the route is read from the goal.
inline Route fewestHops(const Board& board) {
  const std::vector<int> hops = distances(board);
  const auto hopsTo = [&](Square square) { return hops[indexOf(board, square)]; };
  if (hopsTo(board.goal) == unreached) return {.outcome = Outcome::impossible};
  Route route{.outcome = Outcome::solved, .count = hopsTo(board.goal)};
  for (Square at = board.goal; at != board.start;) {
    const Direction back = std::ranges::min(
        directions, {}, [&](Direction heading) { return hopsTo(jump(board, at, heading).to); });
    route.moves.insert(route.moves.begin(), opposite(back));
    at = jump(board, at, back).to;
  }
  return route;
}

inline constexpr Generator generator{
    .board = [](const GenerateOptions& options, Random& random, const Effort&) -> Result<Board> {
      while (true) {
        Board board = scatteredBoard(options.width, options.height, 30, random);
        if (fewestHops(board).count > 1) return board;
      }
    },
};

inline constexpr RuleSet ruleSet{
    .rules = Rules{4},
    .name = "toy",
    .maxSide = 12,
    .unit = "hop",
    .slides = true,
    .look = Look::hedges,
    .step = stepByWalls<jump>,
    .findRoute = [](const Puzzle& puzzle, RouteKind,
                    const Effort&) { return fewestHops(puzzle.board); },
    .countSolutions = [](const Puzzle& puzzle, int, const Effort&) -> std::optional<int> {
      return countInRings(puzzle.board, moveBy<jump>(puzzle.board));
    },
    .distances = [](const Puzzle& puzzle, const Effort&) { return distances(puzzle.board); },
    .generator = &generator,
};

/// The same game with only what every rule set must have.
inline constexpr RuleSet bareRuleSet = [] {
  RuleSet bare = ruleSet;
  bare.rules = Rules{5};
  bare.name = "bare";
  bare.distances = nullptr;
  bare.generator = nullptr;
  return bare;
}();

}  // namespace cornice::hop
