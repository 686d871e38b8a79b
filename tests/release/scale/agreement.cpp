#include "agreement.hpp"

#include <algorithm>

#include "rule_sets/curling/search.hpp"
#include "rules/registry.hpp"
#include "support/legal.hpp"
#include "support/plain_curling.hpp"
#include "support/plain_ice.hpp"
#include "support/plain_maze.hpp"

namespace cornice::test {
namespace {

bool countsAs(const Puzzle& puzzle, int answer, double solutions) {
  return ruleSetOf(puzzle.rules).countSolutions(puzzle, answer, {}) ==
         std::min<double>(solutions, mostSolutionsCounted);
}

Comparison compareMaze(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Solution tuned = solve(puzzle).value();
  const Solution plain{plainShortestRoute(board), plainFollowWall(board, maze::Hand::left),
                       plainFollowWall(board, maze::Hand::right)};
  if (tuned != plain) return {"the routes"};
  for (const auto& route : {std::optional(tuned.shortest), tuned.left, tuned.right}) {
    if (!route || !isLegal(puzzle, *route)) return {"a route's replay"};
  }
  const int answer = plain.shortest.count;
  if (!countsAs(puzzle, answer, plainShortestRouteCount(board))) return {"the solution count"};
  return {.answer = answer};
}

Comparison compareIce(const Puzzle& puzzle) {
  const Route tuned = solve(puzzle).value().shortest;
  const auto [slides, solutions] = plainIce(puzzle.board);
  if (tuned.outcome != (slides > 0 ? Outcome::solved : Outcome::impossible)) return {"the outcome"};
  if (tuned.count != slides) return {"the answer"};
  if (!isLegal(puzzle, tuned)) return {"the route's replay"};
  if (!countsAs(puzzle, slides, solutions)) return {"the solution count"};
  return {.answer = slides};
}

/// What the plain curling search found at the deepest limit that it could afford.
struct Deepest {
  int limit = 0;
  PlainGames games{.cutShort = true};

  bool settled() const { return games.wins > 0 || !games.cutShort; }

  /// Whether `route` can be the truth under `maxThrows`.
  bool allows(const Route& route, std::optional<int> maxThrows) const {
    const bool winsInTime = games.wins > 0 && limit <= maxThrows.value_or(limit);
    switch (route.outcome) {
      case Outcome::solved:
        return route.count <= maxThrows.value_or(route.count) &&
               (settled() ? winsInTime && route.count == limit : route.count > limit);
      case Outcome::impossible: return games.wins == 0;
      case Outcome::overLimit: return maxThrows && !winsInTime;
      case Outcome::stopped: return !settled();
      default: return false;
    }
  }
};

Deepest deepestOf(const Board& board, std::int64_t throws) {
  Deepest deepest;
  while (!deepest.settled() && throws > 0) {
    deepest.games = plainGames(board, ++deepest.limit);
    throws -= deepest.games.throwsTried;
  }
  return deepest;
}

Comparison compareCurling(const Puzzle& puzzle, std::int64_t plainThrows) {
  const Deepest plain = deepestOf(puzzle.board, plainThrows);
  Comparison result{.settled = plain.settled(), .answer = plain.games.wins > 0 ? plain.limit : 0};
  const Effort effort{.keepGoing = [&](const Progress& progress) {
    if (result.answer > 0 && progress.atLeast > result.answer) result.fault = "a reported bound";
    return result.settled;
  }};
  const auto tryLimit = [&](std::optional<int> limit) {
    const auto [route, positions] = curling::search(puzzle.board, limit, effort);
    if (!plain.allows(route, limit)) result.fault = "the outcome or the answer";
    if (!isLegal(puzzle, route)) result.fault = "the route's replay";
    return positions;
  };
  result.positions = tryLimit(std::nullopt);
  if (puzzle.maxThrows) tryLimit(puzzle.maxThrows);
  tryLimit(plain.limit);
  if (result.answer > 1) tryLimit(result.answer - 1);
  if (result.answer > 0 && !countsAs(puzzle, result.answer, plain.games.wins)) {
    result.fault = "the solution count";
  }
  return result;
}

}  // namespace

Comparison compareSolvers(const Puzzle& puzzle, std::int64_t plainThrows) {
  if (puzzle.rules == Rules::curling) return compareCurling(puzzle, plainThrows);
  return puzzle.rules == Rules::maze ? compareMaze(puzzle) : compareIce(puzzle);
}

}  // namespace cornice::test
