#include "rules/curling/search.hpp"

#include <algorithm>
#include <utility>

#include "rules/curling/beam.hpp"
#include "rules/curling/pocket.hpp"
#include "rules/curling/prover.hpp"
#include "rules/curling/throw.hpp"

namespace cornice::curling {
namespace {

/// Below this many positions, a search is over before the memo or a beam would pay for itself.
constexpr std::uint64_t easyPositions = 4000;
/// Up to here a round is broken off for a beam; later, starting it again would cost too much.
constexpr std::uint64_t youngPositions = 1'000'000;
/// Sorting a wider beam would hold up the reports.
constexpr std::uint64_t widestBeam = 8192;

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

/// Raises the proved bound until a game of that length wins. It ends without a limit too, since
/// each throw that does not end the game breaks a block.
Route deepen(const Board& board, int limit, std::size_t memoryBytes, Meter& meter) {
  Progress& progress = meter.progress;
  Bound bound(board);
  progress.atLeast = bound.fromStart();
  if (progress.atLeast > limit) return unsolved(progress.atLeast);

  const std::size_t beamBytes = memoryBytes / 8;
  Prover prover(board, bound, meter, memoryBytes - beamBytes);
  Moves best;
  std::uint64_t nextBeam = easyPositions;
  while (progress.atLeast <= limit) {
    if (progress.best == progress.atLeast) return solved(best);
    if (meter.stopped()) {
      return {.outcome = Outcome::stopped, .moves = best, .atLeast = progress.atLeast};
    }
    const bool hard = progress.positions >= easyPositions;
    bound.settle(hard ? never : progress.atLeast);
    if (progress.positions >= nextBeam) {
      const int longest = std::min(limit, progress.best.value_or(4 * progress.atLeast + 32) - 1);
      const auto width = std::min(1 + progress.positions / 4 / progress.atLeast, widestBeam);
      Moves found = beamRoute(board, bound, longest, static_cast<int>(width), beamBytes, meter);
      if (!found.empty()) {
        best = std::move(found);
        progress.best = static_cast<int>(best.size());
      }
      nextBeam = 2 * progress.positions;
      continue;
    }
    Prover::Plan plan{.limit = progress.atLeast, .remembers = hard};
    if (nextBeam < youngPositions) plan.givesUpAt = nextBeam;
    const Prover::Verdict verdict = prover.tryGames(plan);
    if (verdict.wins > 0) return solved(prover.lastWin());
    progress.atLeast = verdict.atLeast;
  }
  return unsolved(progress.atLeast);
}

}  // namespace

Searched search(const Board& board, std::optional<int> maxThrows, const Effort& effort) {
  const int limit = std::min(maxThrows.value_or(maxThrowLimit), maxThrowLimit);
  if (PocketSearch::fits(board)) {
    if (auto searched = PocketSearch::run(board, limit)) return std::move(*searched);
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
  Prover prover(board, bound, meter, effort.memoryBytes);
  const int wins =
      prover.tryGames({.limit = throws, .enoughWins = cap, .remembers = throws > contestThrowLimit})
          .wins;
  return meter.stopped() ? std::nullopt : std::optional(wins);
}

}  // namespace cornice::curling
