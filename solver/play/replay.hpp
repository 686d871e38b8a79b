#pragma once

#include <vector>

#include "rules/position.hpp"

namespace cornice {

/// Plays the moves from the start, up to and including the first that does not come to rest. It
/// does not heed the throw limit.
inline std::vector<PlayedStep> replay(const Puzzle& puzzle, const Moves& moves) {
  return Position(puzzle).play(moves);
}

}  // namespace cornice
