#include "rule_sets/curling/deepening.hpp"

#include <algorithm>
#include <utility>

#include "rule_sets/curling/bounded/beam.hpp"

namespace cornice::curling {
namespace {

/// Below this many positions, a search is over before the memo or a beam would pay for itself.
constexpr std::uint64_t easyPositions = 4000;
/// Sorting a wider beam would hold up the reports.
constexpr std::uint64_t widestBeam = 8192;

/// With no route to beat, a beam goes this many times the proved bound deep, and some more.
constexpr int beamDepthFactor = 4;
constexpr int beamDepthSpare = 32;
/// A beam gets one part in so many of the work so far: less once it has other rivals.
constexpr int easyBeamPart = 4;
constexpr int hardBeamPart = 16;

/// Each turn is longer than the last by one part in so many.
constexpr int turnGrowthPart = 4;
/// The first route is worth this many turns' work, since it rules out "impossible".
constexpr int firstRouteTurns = 2;
/// What is less likely to pay, a shorter route or the slower rival, gets one part in so many.
constexpr int lesserPart = 8;
/// A shorter route is sought at so many limits, one a turn.
constexpr int shorteningLimits = 4;

// Eighths of the memory cap.
constexpr int beamShare = 1;
constexpr int memoShare = 3;
constexpr int pruningShare = 4;

}  // namespace

Deepening::Deepening(const Board& board, int limit, Bound& bound, Meter& meter,
                     std::size_t memoryBytes)
    : board_(board),
      limit_(limit),
      bound_(bound),
      meter_(meter),
      progress_(meter.progress),
      memoryBytes_(memoryBytes),
      prover_(board, bound, meter, memoryBytes / 8 * memoShare),
      nextBeam_(easyPositions) {}

void Deepening::offer(Moves found) {
  hasRoute_ |= !found.empty();
  if (found.empty() || found.size() > longestWanted()) return;
  best_ = std::move(found);
  progress_.best = static_cast<int>(best_.size());
}

void Deepening::tryBeam() {
  const int toBeat = progress_.best.value_or(beamDepthFactor * progress_.atLeast + beamDepthSpare);
  const int longest = std::min(limit_, toBeat - 1);
  const int part = progress_.positions < hardPositions ? easyBeamPart : hardBeamPart;
  const auto width = std::min(1 + progress_.positions / part / progress_.atLeast, widestBeam);
  offer(beamRoute(board_, bound_, longest, static_cast<int>(width), memoryBytes_ / 8 * beamShare,
                  meter_));
  nextBeam_ = 2 * progress_.positions;
}

void Deepening::tryEasyWay() {
  while (isOpen() && progress_.positions < hardPositions) {
    const bool easy = progress_.positions < easyPositions;
    bound_.settle(easy ? progress_.atLeast : never);
    if (progress_.positions >= nextBeam_) {
      tryBeam();
      continue;
    }
    const Prover::Verdict verdict =
        prover_.tryGames({.limit = progress_.atLeast,
                          .remembers = !easy,
                          .givesUpAt = std::min(nextBeam_, hardPositions)});
    if (verdict.wins > 0) {
      offer(prover_.lastWin());
    } else {
      progress_.atLeast = verdict.atLeast;
    }
  }
}

/// False if the pruning search gave up.
bool Deepening::tryPruned(PruningSearch& pruning, const PruningSearch::Plan& plan) {
  PruningSearch::Verdict verdict = pruning.tryGames(plan);
  if (verdict.complete) {
    const int atLeast = plan.limit >= pruning.mostThrows() ? never : plan.limit + 1;
    progress_.atLeast = std::max(progress_.atLeast, atLeast);
  }
  offer(std::move(verdict.lastWin));
  return verdict.complete || verdict.wins > 0;
}

void Deepening::seekAnyRoute(PruningSearch& pruning, int turn, std::uint64_t work) {
  tryPruned(pruning,
            {.order = PruningSearch::orderFor(turn), .givesUpAt = progress_.positions + work});
}

/// Looks for a route under a limit that is three quarters of the way from the bound to the best,
/// and in the turns that follow half as far each time.
void Deepening::shorten(PruningSearch& pruning, int turn, std::uint64_t work) {
  PruningSearch::Plan plan{.order = PruningSearch::orderFor(turn),
                           .givesUpAt = progress_.positions + work};
  const int halvings = turn % shorteningLimits;
  while (isOpen()) {
    const int farthest = (longestWanted() - progress_.atLeast) * 3 / 4;
    plan.limit = progress_.atLeast + (farthest >> halvings);
    if (!pruning.affords(plan.limit) || !tryPruned(pruning, plan)) return;
  }
}

void Deepening::playProverRounds(Rival& rival, std::uint64_t work) {
  const std::uint64_t until = progress_.positions + work;
  while (isOpen() && progress_.positions < until) {
    const std::uint64_t before = progress_.positions;
    const Prover::Verdict verdict = prover_.tryGames(
        {.limit = rival.atLeast, .remembers = true, .givesUpAt = until, .resumes = true});
    if (verdict.wins > 0) {
      offer(prover_.lastWin());
    } else {
      rival.atLeast = verdict.atLeast;
    }
    settleUp(rival, before);
  }
}

void Deepening::playPrunedRounds(PruningSearch& pruning, Rival& rival, std::uint64_t work) {
  const std::uint64_t until = progress_.positions + work;
  while (isOpen() && progress_.positions < until && pruning.affords(rival.atLeast)) {
    const std::uint64_t before = progress_.positions;
    const bool ended = tryPruned(pruning, {.limit = rival.atLeast, .givesUpAt = until});
    if (ended && isOpen()) ++rival.atLeast;
    settleUp(rival, before);
  }
}

/// Takes over the rival's bound, and notes what its round has cost.
void Deepening::settleUp(Rival& rival, std::uint64_t positionsBefore) {
  progress_.atLeast = std::max(progress_.atLeast, rival.atLeast);
  rival.spent += progress_.positions - positionsBefore;
  if (isOpen()) rival.costs.resize(rival.atLeast, rival.spent);
}

void Deepening::tryEveryWay() {
  bound_.settle(never);
  PruningSearch pruning(board_, bound_, meter_, memoryBytes_ / 8 * pruningShare);
  Rival proving{progress_.atLeast};
  Rival pruned{progress_.atLeast};
  int turn = 0;
  for (std::uint64_t work = hardPositions; isOpen(); work += work / turnGrowthPart, ++turn) {
    if (!pruning.mayWin()) progress_.atLeast = never;
    if (isOpen() && !hasRoute_) seekAnyRoute(pruning, turn, firstRouteTurns * work);
    if (hasRoute_) shorten(pruning, turn, work / lesserPart);
    if (isOpen() && progress_.positions >= nextBeam_) tryBeam();

    // Whoever was quicker through the last round that both have played gets most of the turn.
    const int round = std::min(proving.atLeast, pruned.atLeast) - 1;
    const bool proverLeads = proving.costOf(round) < pruned.costOf(round);
    const bool pruningLeads =
        pruning.affords(pruned.atLeast) && pruned.costOf(round) < proving.costOf(round);
    playPrunedRounds(pruning, pruned, proverLeads ? work / lesserPart : work);
    playProverRounds(proving, pruningLeads ? work / lesserPart : work);
  }
}

}  // namespace cornice::curling
