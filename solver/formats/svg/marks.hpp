#pragma once

#include "formats/svg/markup.hpp"
#include "formats/svg/svg.hpp"

namespace cornice::svg {

/// They go under the routes.
void addTints(Markup& markup, const Board& board, const StepMarks& marks);

/// The numbers and the frames. `aside` puts a number in a corner, clear of a stone and its arrows.
void addLabels(Markup& markup, const StepMarks& marks, bool aside, drawing::Zoom zoom);

}  // namespace cornice::svg
