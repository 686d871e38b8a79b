#pragma once

#include <optional>

#include "formats/picture/grid.hpp"

namespace cornice::picture {

struct Found {
  Grid grid{};
  Board board{};
  /// Letters, arrows and the like on the board, which were passed over.
  int marks = 0;
  /// Lines between the squares were passed over.
  bool ruled = false;
};

/// A square for each pixel.
Grid pixelGrid(const Region& region);

/// The grid with the fewest squares that the picture is a drawing of.
std::optional<Found> findGrid(const Mask& mask);

/// The same for what is unlikely to be a board unless it has an outline.
std::optional<Found> findFramed(const Mask& mask);

}  // namespace cornice::picture
