#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "board/route.hpp"
#include "rule_sets/curling/bounded/bound.hpp"
#include "rule_sets/curling/bounded/prover.hpp"
#include "rule_sets/curling/pruning/pruning_search.hpp"
#include "rules/meter.hpp"

namespace cornice::curling {

/// Up to here the prover works alone. The generator drops any board that takes longer, so what
/// follows has no say in its puzzles.
inline constexpr std::uint64_t hardPositions = 1 << 14;

/// Raises the proved bound, and shortens the best route known, until the two meet or the bound
/// passes the limit. It ends without a limit too, since each throw but the last breaks a block.
class Deepening {
 public:
  /// `meter.progress.atLeast` is the bound to start from, and follows the search.
  Deepening(const Board& board, int limit, Bound& bound, Meter& meter, std::size_t memoryBytes);

  /// The rounds of the prover, with a beam now and then, up to `hardPositions`.
  void tryEasyWay();

  /// No one method suits every hard board, so all take turns, and each turn is longer.
  void tryEveryWay();

  /// Neither decided nor stopped.
  bool isOpen() const { return progress_.atLeast <= longestWanted() && !meter_.stopped(); }

  const Moves& best() const { return best_; }

 private:
  /// The prover and the pruning search each go through the rounds, which shows who is quicker here.
  struct Rival {
    int atLeast;
    std::uint64_t spent = 0;
    /// What it had spent when it had ruled out each number of throws.
    std::vector<std::uint64_t> costs{};

    /// 0 for a round that it has not played.
    std::uint64_t costOf(int round) const { return round < costs.size() ? costs[round] : 0; }
  };

  int longestWanted() const { return std::min(limit_, progress_.best.value_or(never) - 1); }
  void offer(Moves found);
  void tryBeam();
  bool tryPruned(PruningSearch& pruning, const PruningSearch::Plan& plan);
  void seekAnyRoute(PruningSearch& pruning, int turn, std::uint64_t work);
  void shorten(PruningSearch& pruning, int turn, std::uint64_t work);
  void playProverRounds(Rival& rival, std::uint64_t work);
  void playPrunedRounds(PruningSearch& pruning, Rival& rival, std::uint64_t work);
  void settleUp(Rival& rival, std::uint64_t positionsBefore);

  const Board& board_;
  int limit_;
  Bound& bound_;
  Meter& meter_;
  Progress& progress_;
  std::size_t memoryBytes_;
  Prover prover_;
  Moves best_;
  /// Within the limit or not.
  bool hasRoute_ = false;
  std::uint64_t nextBeam_;
};

}  // namespace cornice::curling
