#include "analysis/refine.hpp"

#include <algorithm>

#include "analysis/fewest_changes.hpp"
#include "board/squares.hpp"

namespace cornice::analysis {
namespace {

/// A variant gets this many times the work that the puzzle itself took.
constexpr int patienceWithVariants = 4;

/// Whether the variant has the same par, and is as unique. Empty if that was not found out.
std::optional<bool> playsAlike(Variants& variants, const Route& best, bool unique) {
  const Route route = variants.solve(static_cast<int>(best.moves.size()));
  if (route.outcome == Outcome::stopped) return std::nullopt;
  if (route.count != best.count) return false;
  const std::optional<bool> nowUnique = variants.isUnique(best.count);
  return nowUnique ? std::optional(*nowUnique == unique) : std::nullopt;
}

bool isOnEdge(const Board& board, Square square) {
  return std::ranges::any_of(directions,
                             [&](Direction way) { return !board.contains(square + way); });
}

bool isWalledRound(const Board& board) {
  for (const Square square : squaresOf(board)) {
    const bool gate = square == board.start || square == board.goal;
    if (!gate && !board.isWall(square) && isOnEdge(board, square)) return false;
  }
  return std::min(board.width(), board.height()) > 2;
}

/// Taking one wall away can make another idle, so it goes round until none can go.
Refinement tidied(Variants& variants, const Route& best, bool unique) {
  const Board& board = variants.puzzle.board;
  std::vector<Square> removed;
  // A whole border was drawn on purpose, and a contest's maze must have one.
  const bool keepsBorder = isWalledRound(board);
  bool sure = true;
  for (bool again = true; again && !variants.stopped();) {
    again = false;
    sure = true;
    for (const Square square : squaresOf(board)) {
      if (!board.isWall(square) || (keepsBorder && isOnEdge(board, square))) continue;
      variants.toggle(square);
      const std::optional<bool> alike = playsAlike(variants, best, unique);
      sure &= alike.has_value();
      if (alike.value_or(false)) {
        removed.push_back(square);
        again = true;
      } else {
        variants.toggle(square);
      }
    }
  }
  if (removed.empty()) return {sure ? Finding::needless : Finding::notFound, {}, best.count};
  return {sure ? Finding::changed : Finding::partly, removed, best.count};
}

}  // namespace

Refinement refine(const Puzzle& puzzle, Aim aim, const Effort& effort) {
  Variants variants(puzzle, effort);
  const Route best = variants.solve();
  if (best.outcome == Outcome::stopped) return {Finding::notFound};
  if (best.outcome != Outcome::solved) return {Finding::noRoute};
  const std::optional<bool> unique = aim == Aim::harder ? false : variants.isUnique(best.count);
  if (!unique) return {Finding::notFound, {}, best.count};
  if (aim == Aim::unique && *unique) return {Finding::needless, {}, best.count};
  if (aim == Aim::harder && variants.puzzle.maxThrows == best.count) {
    return {Finding::atLimit, {}, best.count};
  }
  variants.patience = patienceWithVariants * (1 + variants.reports());
  return aim == Aim::tidy ? tidied(variants, best, *unique) : fewestChanges(variants, best, aim);
}

}  // namespace cornice::analysis
