#pragma once

#include <span>
#include <string>
#include <vector>

#include "board/puzzle.hpp"
#include "board/route.hpp"

namespace cornice {

struct ShownRoute {
  RouteKind kind;
  Route route;
};

/// The routes to draw on one board, from the bottom up.
using ShownRoutes = std::vector<ShownRoute>;

/// One picture, with the puzzles one below another. `routes` has an entry for each puzzle.
std::string writeSvg(std::span<const Puzzle> puzzles, std::span<const ShownRoutes> routes);

}  // namespace cornice
