#pragma once

#include <algorithm>
#include <vector>

#include "rule_sets/terrain/walk.hpp"

namespace cornice::terrain {

/// The cost between two squares of a board that is all open and plain.
constexpr int costOnPlain(Diagonals diagonals, Square a, Square b) {
  const int across = std::max(a.x - b.x, b.x - a.x);
  const int down = std::max(a.y - b.y, b.y - a.y);
  if (diagonals == Diagonals::none) return across + down;
  if (diagonals == Diagonals::king) return std::max(across, down);
  return straightFactor * std::max(across, down) +
         (diagonalFactor - straightFactor) * std::min(across, down);
}

/// The cost to the goal over plain squares: directly, or to the nearest portal and on from the one
/// nearest the goal.
inline std::vector<int> estimates(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const auto between = [&](Square a, Square b) { return costOnPlain(puzzle.diagonals, a, b); };
  std::vector<Square> portals;
  int onward = hopeless;
  const Census census = censusOf(board);
  for (const std::vector<Square>& pair : census.portals) {
    if (pair.size() < 2) continue;
    portals.insert(portals.end(), pair.begin(), pair.end());
    onward = std::min({onward, between(pair[0], board.goal), between(pair[1], board.goal)});
  }
  std::vector<int> costs;
  for (const Square square : squaresOf(board)) {
    int least = between(square, board.goal);
    for (const Square portal : portals) least = std::min(least, between(square, portal) + onward);
    costs.push_back(least);
  }
  return costs;
}

}  // namespace cornice::terrain
