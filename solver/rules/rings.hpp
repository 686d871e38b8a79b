#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "board/board.hpp"
#include "board/squares.hpp"
#include "rules/meter.hpp"
#include "rules/rule_set.hpp"

namespace cornice {

/// A breadth-first search, for rules under which the board never changes. It goes a ring at a time,
/// and the shortest routes to a square are the sum of those to the squares that lead there from the
/// ring before.
///
/// `move(from, heading)` gives where a move ends, or `from` if it is refused. `reach(to, from)`
/// hears of each square once. Returns how many routes to the goal are shortest.
int searchInRings(const Board& board, const auto& move, const auto& reach) {
  struct Tally {
    std::uint16_t routes : 15;
    std::uint16_t complete : 1;
  };
  std::vector<Tally> tallies(areaOf(board));
  const auto tally = [&](Square at) -> Tally& { return tallies[indexOf(board, at)]; };

  tally(board.start).routes = 1;
  std::vector<Square> ring{board.start};
  std::vector<Square> nextRing;
  while (!ring.empty() && tally(board.goal).routes == 0) {
    for (const Square from : ring) tally(from).complete = 1;
    for (const Square from : ring) {
      for (const Direction heading : directions) {
        const Square to = move(from, heading);
        if (tally(to).complete) continue;
        if (tally(to).routes == 0) {
          nextRing.push_back(to);
          reach(to, from);
        }
        tally(to).routes = std::min(tally(to).routes + tally(from).routes, mostSolutionsCounted);
      }
    }
    ring.swap(nextRing);
    nextRing.clear();
  }
  return tally(board.goal).routes;
}

int countInRings(const Board& board, const auto& move) {
  return searchInRings(board, move, [](Square, Square) {});
}

/// The fewest moves that end on each square, row by row, or `unreached`. It goes on past the goal.
/// Empty if stopped.
std::vector<int> distancesInRings(const Board& board, const auto& move, const Effort& effort = {}) {
  Meter meter(effort);
  std::vector<int> distances(areaOf(board), unreached);
  distances[indexOf(board, board.start)] = 0;
  std::vector<Square> ring{board.start};
  std::vector<Square> nextRing;
  for (int moves = 1; !ring.empty(); ++moves) {
    if (!meter.spend(static_cast<int>(ring.size()))) return {};
    for (const Square from : ring) {
      for (const Direction heading : directions) {
        const Square to = move(from, heading);
        int& known = distances[indexOf(board, to)];
        if (known != unreached) continue;
        known = moves;
        nextRing.push_back(to);
      }
    }
    ring.swap(nextRing);
    nextRing.clear();
  }
  return distances;
}

/// A rule set's step as a `move` for the searches above, which can then inline it.
template <auto step>
auto moveBy(const Board& board) {
  return [&board](Square from, Direction heading) { return step(board, from, heading).to; };
}

}  // namespace cornice
