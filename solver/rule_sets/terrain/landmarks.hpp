#pragma once

#include "board/census.hpp"
#include "board/effort.hpp"
#include "board/puzzle.hpp"

namespace cornice::terrain {

/// Whether `routeByLandmarks` is less work than a search of all positions.
bool hasFewLandmarks(const Board& board, const Census& census);

/// A cheapest route on a board with gems. `census` is the board's.
Route routeByLandmarks(const Puzzle& puzzle, const Census& census, const Effort& effort);

}  // namespace cornice::terrain
