#pragma once

#include "formats/svg/markup.hpp"
#include "formats/svg/svg.hpp"

namespace cornice::svg {

/// A board and its routes, in the coordinates of `drawing`.
void addBoard(Markup& markup, const Puzzle& puzzle, const ShownRoutes& routes,
              const StepMarks& marks, drawing::Zoom zoom);

}  // namespace cornice::svg
