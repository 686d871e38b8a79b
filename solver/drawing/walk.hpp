#pragma once

// The line of a route that goes a square at a time.

#include <span>
#include <vector>

#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "drawing/geometry.hpp"
#include "drawing/palette.hpp"

namespace cornice::drawing {

/// Each route has its own side of the corridor and its own pattern, as well as its colour.
struct Pen {
  Ink ink;
  /// How far the line keeps to the walker's right; negative for the left.
  int aside;
  int width;
  /// A line with no gap is solid, and one with no dash is dotted.
  int dash = 0;
  int gap = 0;

  /// The same pattern, larger or smaller.
  constexpr Pen ofWidth(int wanted) const {
    return {ink, aside, wanted, dash * wanted / width, gap * wanted / width};
  }
};

constexpr Pen penOf(RouteKind kind) {
  switch (kind) {
    case RouteKind::left: return {Ink::left, -29, 9, 23, 20};
    case RouteKind::right: return {Ink::right, 29, 11, 0, 20};
    case RouteKind::shortest: break;
  }
  return {Ink::shortest, 0, 11};
}

/// The pen, made wide enough to see and narrow enough to stay a line.
Pen penAt(const Pen& pen, Zoom zoom);

/// A move that enters a portal at `from`, and ends on its twin.
struct Jump {
  /// The moves up to and including it.
  int moves;
  Square from;
  Square to;
};

/// What a walk's moves alone do not tell of its line.
struct WalkLayout {
  /// As in `Pen`.
  int aside;
  std::vector<Jump> jumps{};
};

/// On a board where a best route may double back, its line keeps to the right, so that both ways
/// show.
WalkLayout layoutOf(const Puzzle& puzzle, RouteKind kind, const Moves& moves);

/// Receives a line piece by piece, since a walk may have millions of turns.
class Tracer {
 public:
  virtual ~Tracer() = default;

  virtual void moveTo(Point to) = 0;
  virtual void lineTo(Point to) = 0;
  /// A quadratic curve.
  virtual void bendTo(Point corner, Point to) = 0;
  /// Half a circle.
  virtual void turnBackTo(Point to, bool clockwise) = 0;
};

/// Any stretch of a walk between its jumps may be traced alone: but for its two ends, it lies where
/// it does in the whole. Corners are `rounded` or sharp.
void traceWalk(Tracer& tracer, Square start, std::span<const Direction> moves, int aside,
               bool rounded);

}  // namespace cornice::drawing
