// With the distances from both ends, opening a wall offers one new way: to its nearest neighbour,
// through it, and on from the neighbour nearest the goal. Closing a square changes nothing unless
// it lies on the one best route that is looked at here, and `bypasses` has those.

#include "rule_sets/maze/foresight.hpp"

#include <algorithm>

#include "rule_sets/maze/bypasses.hpp"
#include "rule_sets/maze/walk.hpp"
#include "rules/rings.hpp"

namespace cornice::maze {
namespace {

/// Empty if stopped.
std::vector<int> distancesFrom(Board board, Square source, const Effort& effort) {
  board.start = source;
  std::vector<int> distances = distancesInRings(board, moveBy<walk>(board), effort);
  std::ranges::replace(distances, unreached, noRoute);
  return distances;
}

int nearestBeside(const Board& board, const std::vector<int>& distances, Square wall) {
  int nearest = noRoute;
  for (const Direction heading : directions) {
    const Square beside = wall + heading;
    if (board.contains(beside)) nearest = std::min(nearest, distances[indexOf(board, beside)]);
  }
  return nearest;
}

int countOf(int moves) { return moves < noRoute ? moves + 1 : unreached; }

}  // namespace

std::vector<int> foresee(const Puzzle& puzzle, const Effort& effort) {
  const Board& board = puzzle.board;
  const std::vector<int> there = distancesFrom(board, board.start, effort);
  if (there.empty()) return {};
  const std::vector<int> back = distancesFrom(board, board.goal, effort);
  if (back.empty()) return {};
  const int best = there[indexOf(board, board.goal)];

  Meter meter(effort);
  std::vector<int> counts(areaOf(board), countOf(best));
  for (int y = 0; y < board.height() && meter.spend(board.width()); ++y) {
    for (Square wall{0, y}; wall.x < board.width(); ++wall.x) {
      if (!board.isWall(wall)) continue;
      const int through = nearestBeside(board, there, wall) + nearestBeside(board, back, wall) + 2;
      counts[indexOf(board, wall)] = countOf(std::min(best, through));
    }
  }
  if (best != noRoute) {
    for (const auto& [square, moves] : bypasses(board, there, back, meter)) {
      counts[indexOf(board, square)] = countOf(moves);
    }
  }
  if (meter.stopped()) return {};
  return counts;
}

}  // namespace cornice::maze
