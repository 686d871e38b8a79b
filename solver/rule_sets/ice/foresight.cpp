// The search makes slides only from squares nearer than the goal. A square that none of those
// slides crosses or ends against can change, and the search still runs exactly as it did.

#include "rule_sets/ice/foresight.hpp"

#include <cstdint>

#include "board/squares.hpp"
#include "rule_sets/ice/search.hpp"
#include "rules/rule_set.hpp"

namespace cornice::ice {

std::vector<int> foresee(const Puzzle& puzzle, const Effort& effort) {
  const Board& board = puzzle.board;
  if (board.hasSpecials()) return std::vector(areaOf(board), notKnown);
  const std::vector<int> slides = distances(board, effort);
  if (slides.empty()) return {};
  const int par = slides[indexOf(board, board.goal)];
  std::vector<int> counts(areaOf(board), par);
  // A bit for each heading, so that no line is followed twice.
  std::vector<std::uint8_t> crossed(areaOf(board));
  for (int from = 0; from < areaOf(board); ++from) {
    if (slides[from] == unreached || (par != unreached && slides[from] >= par)) continue;
    for (const Direction heading : directions) {
      const int bit = 1 << static_cast<int>(heading);
      for (Square at = squareAt(board, from) + heading; board.contains(at); at = at + heading) {
        const int index = indexOf(board, at);
        if ((crossed[index] & bit) != 0) break;
        crossed[index] |= bit;
        counts[index] = notKnown;
        if (board.isWall(at) || at == board.goal) break;
      }
    }
  }
  return counts;
}

}  // namespace cornice::ice
