#include "analysis/what_if.hpp"

#include <algorithm>

#include "board/squares.hpp"
#include "play/replay.hpp"

namespace cornice::analysis {
namespace {

/// Each round gives a square this many times the work of the round before.
constexpr int patienceGrowth = 8;

bool stillWins(const Puzzle& puzzle, const Moves& moves) {
  const std::vector<PlayedStep> steps = replay(puzzle, moves);
  return !steps.empty() && steps.size() == moves.size() && steps.back().landing == Landing::arrives;
}

/// A change that leaves the best route alone cannot lengthen the par. A search under a limit is
/// then spared its last and costliest round.
int countOfVariant(Variants& variants, const Moves& best) {
  const auto length = static_cast<int>(best.size());
  const bool capped = variants.rules.defaultLimit && length > 1 && stillWins(variants.puzzle, best);
  const Route route = variants.solve(capped ? std::optional(length - 1) : std::nullopt);
  if (route.outcome == Outcome::solved) return route.count;
  if (route.outcome == Outcome::stopped) return notKnown;
  return capped ? length + variants.rules.countsStart : unreached;
}

}  // namespace

std::vector<int> foreseen(Variants& variants) {
  const Board& board = variants.puzzle.board;
  std::vector<int> toggled;
  if (variants.rules.foresee && variants.goesOn(areaOf(board))) {
    toggled = variants.rules.foresee(variants.puzzle, variants.patientEffort());
  }
  toggled.resize(areaOf(board), notKnown);
  toggled[indexOf(board, board.start)] = toggled[indexOf(board, board.goal)] = 0;
  return toggled;
}

void fillIn(Variants& variants, const Moves& best, std::vector<int>& toggled) {
  const auto unfinished = [&] { return std::ranges::find(toggled, notKnown) != toggled.end(); };
  // In rounds, so that one hard square does not hold up the others.
  for (variants.patience = 1; !variants.stopped() && unfinished();
       variants.patience *= patienceGrowth) {
    for (int at = 0; at < std::ssize(toggled) && !variants.stopped(); ++at) {
      if (toggled[at] != notKnown) continue;
      const Square square = squareAt(variants.puzzle.board, at);
      variants.toggle(square);
      toggled[at] = countOfVariant(variants, best);
      variants.toggle(square);
    }
  }
}

}  // namespace cornice::analysis
