#pragma once

// The pictures of the special squares. Those that belong together share a shape as well as a
// colour.

#include "drawing/scenery.hpp"

namespace cornice::drawing {

/// Over the ground and under the walls. They are faint where the rules ignore them.
void drawSpecials(Painter& painter, const RuleSet& rules, const Window& window, Zoom zoom);

/// Without detail, a plain square of this colour stands in for the picture.
Ink flatInkOf(const RuleSet& rules, Special special);

/// A row of dots between two portals.
void drawJump(Painter& painter, Square from, Square to, Ink ink, Zoom zoom);

}  // namespace cornice::drawing
