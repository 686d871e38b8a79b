#pragma once

#include <vector>

#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "board/step.hpp"

namespace cornice {

/// No picture could keep more lanes apart, so any further slides share this one.
inline constexpr int highestLane = 63;

struct PlayedStep : Step {
  Square from{};
  /// Slides that overlap in one row or column get different lanes, counted from 0, so that a
  /// picture can keep them apart.
  int lane = 0;
};

void assignLanes(const Board& board, std::vector<PlayedStep>& slides);

/// Plays the moves from the start, up to and including the first that does not come to rest. It
/// does not heed the throw limit.
std::vector<PlayedStep> replay(const Puzzle& puzzle, const Moves& moves);

}  // namespace cornice
