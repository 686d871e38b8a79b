#pragma once

#include "board/effort.hpp"
#include "board/puzzle.hpp"

namespace cornice::terrain {

/// A cheapest route, where rough ground is the only kind of special square.
Route routeOverGround(const Board& board, Diagonals diagonals, const Effort& effort);

}  // namespace cornice::terrain
