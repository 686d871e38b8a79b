#pragma once

#include <vector>

#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "board/step.hpp"

namespace cornice {

struct PlayedStep : Step {
  Square from{};
};

/// Plays the moves from the start, up to and including the first that does not come to rest. It
/// does not heed the throw limit.
std::vector<PlayedStep> replay(const Puzzle& puzzle, const Moves& moves);

}  // namespace cornice
