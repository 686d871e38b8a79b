#include "rules/maze/recordings/wave.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "board/squares.hpp"
#include "rules/maze/shortest.hpp"
#include "rules/maze/walk.hpp"

namespace cornice::timeline {

Wave recordWave(const Board& board) {
  Wave wave;
  wave.distances.assign(areaOf(board), unreached);
  const auto distanceTo = [&](Square square) -> int& {
    return wave.distances[indexOf(board, square)];
  };

  distanceTo(board.start) = 0;
  for (std::vector ring{board.start}; !ring.empty();) {
    wave.rings.push_back(static_cast<int>(ring.size()));
    if (distanceTo(board.goal) != unreached) break;
    for (const Square from : std::exchange(ring, {})) {
      for (const Direction way : directions) {
        const Square to = maze::walk(board, from, way).to;
        if (distanceTo(to) != unreached) continue;
        distanceTo(to) = distanceTo(from) + 1;
        ring.push_back(to);
      }
    }
  }

  // Of several shortest routes, trace the one that is given as the answer.
  wave.wayBack = maze::shortestRoute(board).moves;
  std::ranges::reverse(wave.wayBack);
  std::ranges::transform(wave.wayBack, wave.wayBack.begin(), opposite);
  return wave;
}

}  // namespace cornice::timeline
