#pragma once

#include <optional>

#include "formats/picture/search.hpp"

namespace cornice::picture {

/// Finds square tiles with thin lines between them, where the lines are no part of the board.
std::optional<Found> findTiles(const Mask& mask);

}  // namespace cornice::picture
