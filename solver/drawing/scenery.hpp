#pragma once

// A board without its routes, in each look.

#include "board/board.hpp"
#include "drawing/painter.hpp"
#include "rules/rule_set.hpp"

namespace cornice::drawing {

/// The colours of a look.
struct Scenery {
  Ink ground;
  Ink ruling;
  Ink wall;
  Ink shade;
};

Scenery sceneryOf(Look look, Zoom zoom = {1});

/// The part of a board that is in view. Its squares are a board of their own, so that the page can
/// hand over a few thousand squares of millions.
struct Window {
  /// Where its top left square is on the whole board.
  Square origin;
  const Board& walls;
};

/// The surface of a board of that size, ruled into squares where they are large enough to aim at.
void drawGround(Painter& painter, Look look, int width, int height, const Window& window,
                Zoom zoom);

/// Hedges, crags, blocks or rocks; on paper, a maze has lines. Without detail, plain squares of
/// `Scenery::wall` stand in for these.
void drawWalls(Painter& painter, Look look, const Window& window, Zoom zoom);

/// What goes round a board of that size, in a look whose edge stops a slide.
void drawRim(Painter& painter, Look look, int width, int height, Zoom zoom);

/// A gate, or the stone.
void drawStart(Painter& painter, Look look, Square square, Zoom zoom);

/// A gate, or the house.
void drawGoal(Painter& painter, Look look, Square square, Zoom zoom);

constexpr Box blockAt(Square square) { return {cornerOf(square) + Point{8, 6}, {84, 80}, 16}; }

}  // namespace cornice::drawing
