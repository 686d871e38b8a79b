#include "maze/count.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace cornice::maze {

// Breadth first, a ring at a time: the routes to a square are the sum of those to its neighbours in
// the ring before.
int countShortestRoutes(const Board& board, int cap) {
  struct Tally {
    std::uint16_t routes : 15;
    std::uint16_t complete : 1;
  };
  std::vector<Tally> tallies(board.width() * board.height());
  const auto tally = [&](Square at) -> Tally& { return tallies[at.y * board.width() + at.x]; };

  tally(board.start).routes = 1;
  std::vector<Square> ring{board.start};
  std::vector<Square> nextRing;
  while (!ring.empty() && tally(board.goal).routes == 0) {
    for (const Square at : ring) tally(at).complete = 1;
    for (const Square at : ring) {
      for (const Direction heading : directions) {
        const Square next = at + heading;
        if (!board.isOpen(next) || tally(next).complete) continue;
        if (tally(next).routes == 0) nextRing.push_back(next);
        tally(next).routes = std::min(tally(next).routes + tally(at).routes, cap);
      }
    }
    ring.swap(nextRing);
    nextRing.clear();
  }
  return tally(board.goal).routes;
}

}  // namespace cornice::maze
