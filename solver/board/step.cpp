#include "board/step.hpp"

#include <algorithm>

namespace cornice {

Leg straightLeg(Square from, Square to) {
  const Square way{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
  for (const Direction heading : directionsWithDiagonals) {
    if (Square{} + heading == way) return {from, heading, to};
  }
  return {from, Direction::east, to};
}

}  // namespace cornice
