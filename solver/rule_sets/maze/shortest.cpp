#include "rule_sets/maze/shortest.hpp"

#include <bit>

#include "rule_sets/maze/corridors.hpp"
#include "rule_sets/maze/cut_off.hpp"
#include "rule_sets/maze/detours.hpp"
#include "rule_sets/maze/open_squares.hpp"

namespace cornice::maze {
namespace {

/// Whether open blocks of 2 x 2 are rare in a sample of the rows. This decides only the speed.
bool isMostlyCorridors(const Board& board) {
  int open = 0;
  int blocks = 0;
  for (int y = 1; y < board.height(); y += 13) {
    for (int word = 0; word < board.wordsPerRow(); ++word) {
      const std::uint64_t upper = openSquares(board, y, word);
      const std::uint64_t both = upper & openSquares(board, y + 1, word);
      open += std::popcount(upper);
      blocks += std::popcount(both & both >> 1);
    }
  }
  return blocks * 32 < open;
}

}  // namespace

Route shortestRoute(const Board& board) {
  // Either search first prepares the whole board. A look that costs a small part of that may spare
  // it.
  const int glance = board.width() * board.height() / 2048;
  if (isCutOff(board, glance)) return {.outcome = Outcome::impossible};
  return isMostlyCorridors(board) ? routeByCorridors(board) : routeByDetours(board);
}

}  // namespace cornice::maze
