#pragma once

#include "board/effort.hpp"
#include "board/puzzle.hpp"

namespace cornice::terrain {

/// A cheapest route, by the quickest search that suits the board. docs/terrain-search.md has them.
Route findRoute(const Puzzle& puzzle, const Effort& effort);

}  // namespace cornice::terrain
