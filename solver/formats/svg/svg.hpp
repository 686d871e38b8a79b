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

/// The words under a board.
struct Captions {
  std::string name;
  std::string summary;
  /// One for each route.
  std::vector<std::string> answers{};
};

/// With the caller's words, in place of English.
std::string writeSvg(const Puzzle& puzzle, const ShownRoutes& routes, const Captions& captions);

}  // namespace cornice
