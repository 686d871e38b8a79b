#pragma once

#include <cstddef>

#include "board/route.hpp"
#include "rule_sets/curling/bounded/bound.hpp"
#include "rules/meter.hpp"

namespace cornice::curling {

/// Looks for a good route of at most `limit` throws by keeping, after each throw, the `width`
/// positions that seem nearest the goal. It proves nothing, and gives no moves if it finds none.
Moves beamRoute(const Board& board, const Bound& bound, int limit, int width,
                std::size_t memoryBytes, Meter& meter);

}  // namespace cornice::curling
