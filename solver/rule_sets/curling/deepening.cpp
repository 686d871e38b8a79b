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

void Deepening::sendBeam() {
  const int longest = std::min(limit_, progress_.best.value_or(4 * progress_.atLeast + 32) - 1);
  const int part = progress_.positions < hardPositions ? 4 : 16;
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
      sendBeam();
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
bool Deepening::send(PruningSearch& pruning, const PruningSearch::Plan& plan) {
  PruningSearch::Verdict verdict = pruning.tryGames(plan);
  if (verdict.complete) {
    const int atLeast = plan.limit >= pruning.mostThrows() ? never : plan.limit + 1;
    progress_.atLeast = std::max(progress_.atLeast, atLeast);
  }
  offer(std::move(verdict.lastWin));
  return verdict.complete || verdict.wins > 0;
}

/// Looks for a route under limits between the bound and the best, a different part of the way in
/// each turn.
void Deepening::shorten(PruningSearch& pruning, int turn, std::uint64_t work) {
  PruningSearch::Plan plan{.order = PruningSearch::orderFor(turn),
                           .givesUpAt = progress_.positions + work};
  while (isOpen()) {
    plan.limit = progress_.atLeast + ((longestWanted() - progress_.atLeast) * 3 / 4 >> turn % 4);
    if (!pruning.affords(plan.limit) || !send(pruning, plan)) return;
  }
}

/// With no pruning search, the rounds are the prover's.
void Deepening::playRounds(PruningSearch* pruning, Rival& rival, std::uint64_t work) {
  const std::uint64_t until = progress_.positions + work;
  while (isOpen() && progress_.positions < until) {
    const std::uint64_t before = progress_.positions;
    if (pruning == nullptr) {
      const Prover::Verdict verdict = prover_.tryGames(
          {.limit = rival.atLeast, .remembers = true, .givesUpAt = until, .resumes = true});
      if (verdict.wins > 0) offer(prover_.lastWin());
      if (verdict.wins == 0) rival.atLeast = verdict.atLeast;
    } else {
      if (!pruning->affords(rival.atLeast)) return;
      const bool ended = send(*pruning, {.limit = rival.atLeast, .givesUpAt = until});
      if (ended && isOpen()) ++rival.atLeast;
    }
    progress_.atLeast = std::max(progress_.atLeast, rival.atLeast);
    rival.spent += progress_.positions - before;
    if (isOpen()) rival.costs.resize(rival.atLeast, rival.spent);
  }
}

void Deepening::tryEveryWay() {
  bound_.settle(never);
  PruningSearch pruning(board_, bound_, meter_, memoryBytes_ / 8 * pruningShare);
  Rival proving{progress_.atLeast};
  Rival pruningRounds{progress_.atLeast};
  int turn = 0;
  for (std::uint64_t work = hardPositions; isOpen(); work += work / 4, ++turn) {
    if (!pruning.mayWin()) progress_.atLeast = never;
    if (isOpen() && !hasRoute_) {
      send(pruning,
           {.order = PruningSearch::orderFor(turn), .givesUpAt = progress_.positions + 2 * work});
    }
    if (hasRoute_) shorten(pruning, turn, work / 8);
    if (isOpen() && progress_.positions >= nextBeam_) sendBeam();

    // Whoever was quicker through the last round that both have played gets most of the turn.
    const int shared = std::min(proving.atLeast, pruningRounds.atLeast) - 1;
    const auto cost = [&](const Rival& rival) {
      return shared < rival.costs.size() ? rival.costs[shared] : 0;
    };
    const bool pruningLeads =
        pruning.affords(pruningRounds.atLeast) && cost(pruningRounds) < cost(proving);
    const bool proverLeads =
        !pruning.affords(pruningRounds.atLeast) || cost(proving) < cost(pruningRounds);
    playRounds(&pruning, pruningRounds, proverLeads ? work / 8 : work);
    playRounds(nullptr, proving, pruningLeads ? work / 8 : work);
  }
}

}  // namespace cornice::curling
