#pragma once

#include <optional>

#include "formats/picture/grid.hpp"

namespace cornice::picture {

struct Found {
  Grid grid;
  Board board;
};

/// The grid with the fewest squares that the picture is a drawing of.
std::optional<Found> findGrid(const Mask& mask);

}  // namespace cornice::picture
