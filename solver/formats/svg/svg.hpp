#pragma once

#include <cstdint>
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

/// What a step of a search leaves on the squares.
struct StepMarks {
  struct Tint {
    /// Its name in the palette.
    std::string colour;
    int percent = 0;
  };
  struct Label {
    Square square{};
    /// A number or a sign, which needs no escaping.
    std::string text;
    bool onRoute = false;
  };

  std::vector<Tint> tints{};
  /// Row by row, a place in `tints` from 1, or 0. It may be empty.
  std::vector<std::uint8_t> shades{};
  std::vector<Label> labels{};
  std::vector<Square> framed{};
};

/// A picture of a board, with the caller's words, in place of English.
struct SvgFigure {
  ShownRoutes routes;
  Captions captions;
  StepMarks marks{};
};

/// One below another, and if wished in the style for `paper`.
std::string writeSvg(const Puzzle& puzzle, std::span<const SvgFigure> figures, bool paper = false);

}  // namespace cornice
