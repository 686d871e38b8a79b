#include "curling/search.hpp"

#include <algorithm>
#include <utility>

#include "curling/beam.hpp"
#include "curling/prover.hpp"
#include "curling/throw.hpp"

namespace cornice::curling {
namespace {

/// Below this, a search is over before the memo would pay for itself.
constexpr std::uint64_t positionsBeforeMemo = 1000;
constexpr std::uint64_t positionsBeforeBeam = 4000;
/// Sorting a wider beam would hold up the reports.
constexpr std::uint64_t widestBeam = 8192;

Route solved(Moves moves) {
  const auto count = static_cast<int>(moves.size());
  return {.outcome = Outcome::solved, .moves = std::move(moves), .count = count};
}

bool canPlay(const Board& board) {
  return std::ranges::any_of(directions, [&](Direction heading) {
    const Landing landing = throwStone(board, board.start, heading).landing;
    return landing == Landing::rests || landing == Landing::arrives;
  });
}

/// Raises the proved bound until a game of that length wins. It ends without a limit too, since
/// each throw that does not end the game breaks a block.
Route deepen(const Board& board, int limit, std::size_t memoryBytes, Meter& meter) {
  if (!canPlay(board)) return {.outcome = Outcome::impossible};
  Progress& progress = meter.progress;
  Bound bound(board);
  progress.atLeast = bound.fromStart();
  if (progress.atLeast > limit) {
    return {.outcome = progress.atLeast >= never ? Outcome::impossible : Outcome::overLimit};
  }

  const std::size_t beamBytes = memoryBytes / 8;
  Prover prover(board, bound, meter, memoryBytes - beamBytes);
  Moves best;
  std::uint64_t nextBeam = positionsBeforeBeam;
  while (progress.atLeast <= limit) {
    const bool hard = progress.positions >= positionsBeforeMemo;
    bound.settle(hard ? never : progress.atLeast);
    if (progress.positions >= nextBeam) {
      const int longest = std::min(limit, progress.best.value_or(4 * progress.atLeast + 32) - 1);
      const auto width = std::min(progress.positions / 4 / progress.atLeast, widestBeam);
      Moves found = beamRoute(board, bound, longest, static_cast<int>(width), beamBytes, meter);
      if (!found.empty()) {
        best = std::move(found);
        progress.best = static_cast<int>(best.size());
      }
      nextBeam = 2 * progress.positions;
    }
    if (progress.best == progress.atLeast) return solved(best);

    const Prover::Verdict verdict = prover.tryGames(progress.atLeast, 1, hard);
    if (verdict.wins > 0) return solved(prover.lastWin());
    if (meter.stopped()) {
      return {.outcome = Outcome::stopped, .moves = best, .atLeast = progress.atLeast};
    }
    progress.atLeast = verdict.atLeast;
    if (progress.best == progress.atLeast) return solved(best);
  }
  return {.outcome = progress.atLeast >= never ? Outcome::impossible : Outcome::overLimit};
}

}  // namespace

Searched search(const Board& board, std::optional<int> maxThrows, const Effort& effort) {
  Meter meter(effort);
  const int limit = std::min(maxThrows.value_or(maxThrowLimit), maxThrowLimit);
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
  const int wins = prover.tryGames(throws, cap, throws > contestThrowLimit).wins;
  return meter.stopped() ? std::nullopt : std::optional(wins);
}

}  // namespace cornice::curling
