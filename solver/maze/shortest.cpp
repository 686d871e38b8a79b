#include "maze/shortest.hpp"

#include <algorithm>
#include <optional>
#include <queue>
#include <vector>

#include "maze/walk.hpp"

namespace cornice::maze {

Route shortestRoute(const Board& board) {
  std::vector<std::optional<Direction>> entries(board.width() * board.height());
  const auto entry = [&](Square at) -> auto& { return entries[at.y * board.width() + at.x]; };

  std::queue<Square> wave;
  for (wave.push(board.start); !wave.empty() && !entry(board.goal); wave.pop()) {
    for (const Direction heading : directions) {
      const Square next = wave.front() + heading;
      if (!board.isOpen(next) || next == board.start || entry(next)) continue;
      entry(next) = heading;
      wave.push(next);
    }
  }
  if (!entry(board.goal)) return {.outcome = Outcome::impossible};

  Moves moves;
  for (Square at = board.goal; at != board.start; at = at + opposite(moves.back())) {
    moves.push_back(*entry(at));
  }
  std::ranges::reverse(moves);
  return arrival(std::move(moves));
}

}  // namespace cornice::maze
