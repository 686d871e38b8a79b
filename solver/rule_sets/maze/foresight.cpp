// With the distances from both ends, opening a wall offers one new way: to its nearest neighbour,
// through it, and on from the neighbour nearest the goal. Closing a square changes nothing unless
// every shortest route crosses it, that is, unless no other square of one lies as far from the
// start.

#include "rule_sets/maze/foresight.hpp"

#include <algorithm>

#include "rule_sets/maze/walk.hpp"
#include "rules/rings.hpp"

namespace cornice::maze {
namespace {

/// Longer than any route, and small enough to add to itself.
constexpr int endless = 1 << 29;

std::vector<int> distancesFrom(Board board, Square source) {
  board.start = source;
  std::vector<int> distances = distancesInRings(board, moveBy<walk>(board));
  std::ranges::replace(distances, unreached, endless);
  return distances;
}

int nearestBeside(const Board& board, const std::vector<int>& distances, Square wall) {
  int nearest = endless;
  for (const Direction heading : directions) {
    const Square beside = wall + heading;
    if (board.contains(beside)) nearest = std::min(nearest, distances[indexOf(board, beside)]);
  }
  return nearest;
}

}  // namespace

std::vector<int> foresee(const Board& board) {
  const std::vector<int> there = distancesFrom(board, board.start);
  const std::vector<int> back = distancesFrom(board, board.goal);
  const int best = there[indexOf(board, board.goal)];
  const auto isOnBest = [&](int at) { return best < endless && there[at] + back[at] == best; };

  std::vector<int> abreast(best < endless ? best + 1 : 0);
  for (int at = 0; at < areaOf(board); ++at) {
    if (isOnBest(at)) ++abreast[there[at]];
  }

  std::vector<int> counts(areaOf(board));
  for (int at = 0; at < areaOf(board); ++at) {
    const Square square = squareAt(board, at);
    int moves = best;
    if (board.isWall(square)) {
      const int through = nearestBeside(board, there, square) + nearestBeside(board, back, square);
      moves = std::min(best, through + 2);
    }
    counts[at] = moves < endless ? moves + 1 : unreached;
    if (isOnBest(at) && abreast[there[at]] == 1) counts[at] = notKnown;
  }
  return counts;
}

}  // namespace cornice::maze
