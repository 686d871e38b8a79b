#include "rule_sets/curling/search.hpp"

#include <algorithm>
#include <utility>

#include "rule_sets/curling/bounded/prover.hpp"
#include "rule_sets/curling/deepening.hpp"
#include "rule_sets/curling/pruning/pruning_search.hpp"
#include "rule_sets/curling/small_board.hpp"
#include "rule_sets/curling/throw.hpp"

namespace cornice::curling {
namespace {

Route solved(Moves moves) {
  const auto count = static_cast<int>(moves.size());
  return {.outcome = Outcome::solved, .moves = std::move(moves), .count = count};
}

Route unsolved(int atLeast) {
  return {.outcome = atLeast >= never ? Outcome::impossible : Outcome::overLimit};
}

/// The answer, if the first throw decides it. That spares the set-up.
std::optional<Route> atAGlance(const Board& board) {
  bool goesOn = false;
  for (const Direction heading : directions) {
    const Landing landing = throwStone(board, board.start, heading).landing;
    if (landing == Landing::arrives) return solved({heading});
    goesOn |= landing == Landing::rests;
  }
  return goesOn ? std::nullopt : std::optional(unsolved(never));
}

Route deepen(const Board& board, int limit, std::size_t memoryBytes, Meter& meter) {
  Progress& progress = meter.progress;
  Bound bound(board);
  progress.atLeast = bound.fromStart();
  if (progress.atLeast > limit) return unsolved(progress.atLeast);

  Deepening deepening(board, limit, bound, meter, memoryBytes);
  deepening.tryEasyWay();
  if (deepening.isOpen()) deepening.tryEveryWay();
  if (progress.best == progress.atLeast) return solved(deepening.best());
  if (progress.atLeast > limit) return unsolved(progress.atLeast);
  return {.outcome = Outcome::stopped, .moves = deepening.best(), .atLeast = progress.atLeast};
}

}  // namespace

Searched search(const Board& board, std::optional<int> maxThrows, const Effort& effort) {
  const int limit = std::min(maxThrows.value_or(maxThrowLimit), maxThrowLimit);
  if (SmallBoardSearch::fits(board)) {
    if (auto searched = SmallBoardSearch::run(board, limit)) return std::move(*searched);
  } else if (auto route = atAGlance(board)) {
    return {.route = std::move(*route), .positions = 1};
  }
  Meter meter(effort);
  Route route = deepen(board, limit, effort.memoryBytes, meter);
  return {std::move(route), meter.progress.positions};
}

std::optional<int> countSolutions(const Board& board, int throws, int cap, const Effort& effort) {
  if (throws < 1 || throws > maxThrowLimit || cap < 1) return 0;
  Meter meter(effort);
  meter.progress = {.atLeast = throws, .best = throws};
  Bound bound(board);
  bound.settle(throws);
  Prover prover(board, bound, meter, effort.memoryBytes / 2);
  Prover::Plan plan{.limit = throws, .enoughWins = cap, .remembers = throws > contestThrowLimit};
  plan.givesUpAt = hardPositions;
  int wins = prover.tryGames(plan).wins;
  if (wins < cap && meter.progress.positions >= hardPositions && !meter.stopped()) {
    bound.settle(never);
    PruningSearch pruning(board, bound, meter, effort.memoryBytes / 2);
    plan.givesUpAt = Prover::Plan{}.givesUpAt;
    wins = !pruning.affords(throws) ? prover.tryGames(plan).wins
           : pruning.mayWin()       ? pruning.tryGames({.limit = throws, .enoughWins = cap}).wins
                                    : 0;
  }
  return meter.stopped() ? std::nullopt : std::optional(wins);
}

}  // namespace cornice::curling
