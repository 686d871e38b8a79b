#include "rule_sets/curling/contest/trials.hpp"

#include <array>
#include <cstdlib>
#include <utility>

#include "board/limits.hpp"
#include "board/scatter.hpp"
#include "rule_sets/curling/search.hpp"

namespace cornice::curling {
namespace {

/// A random board's answer is nearly always -1 or small, so this walks toward a chosen one.
void lengthen(Board& board, int throws, Random& random) {
  const auto miss = [&](const Board& candidate) {
    const Route route = fewestThrows(candidate, throws + 1);
    return route.outcome == Outcome::solved ? std::abs(route.count - throws) : throws;
  };
  int least = miss(board);
  for (int tries = 0; tries < 20 * throws && least > 0; ++tries) {
    Board changed = board;
    const Square square = randomSquare(board, random);
    if (square == board.start || square == board.goal) continue;
    changed.setWall(square, board.isOpen(square));
    if (changed.isOpen(square) && random.percent(30)) {
      (random.percent(50) ? changed.start : changed.goal) = square;
    }
    if (const int missed = miss(changed); missed <= least) {
      least = missed;
      board = std::move(changed);
    }
  }
}

}  // namespace

Board trialBoard(int width, int height, Random& random) {
  const int blockPercent = random.percent(20) ? random.below(10) : random.between(10, 75);
  Board board = scatteredBoard(width, height, blockPercent, random);
  if (random.percent(15)) {
    // Markers in the corners make for the longest slides.
    std::array<Square, 4> corners{
        {{0, 0}, {width - 1, 0}, {0, height - 1}, {width - 1, height - 1}}};
    do random.shuffle(corners);
    while (corners[0] == corners[1]);
    board.setWall(board.start = corners[0], false);
    board.setWall(board.goal = corners[1], false);
  } else if (random.percent(60)) {
    lengthen(board,
             random.between(random.percent(30) ? contestThrowLimit - 1 : 2, contestThrowLimit + 2),
             random);
  }
  return board;
}

}  // namespace cornice::curling
