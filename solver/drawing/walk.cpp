#include "drawing/walk.hpp"

#include "rules/position.hpp"

namespace cornice::drawing {
namespace {

constexpr int bendRadius = 20;
/// A route's line stops growing when a square is this many pixels wide.
constexpr int widestPenSquare = 60;
constexpr int twoWayAside = 12;

/// Where the lines meet that run beside two moves, in percent of their two offsets together.
int mitreOf(Direction move, Direction next) {
  const Point a = towards(move, unit);
  const Point b = towards(next, unit);
  const int agreement = a.x * b.x + a.y * b.y;
  // 1 / (1 + cos), for turns of 90, 45 and 135 degrees.
  return agreement == 0 ? 100 : agreement > 0 ? 59 : 341;
}

}  // namespace

WalkLayout layoutOf(const Puzzle& puzzle, RouteKind kind, const Moves& moves) {
  WalkLayout layout{penOf(kind).aside};
  if (!puzzle.board.hasSpecials()) return layout;
  Position position(puzzle);
  const Census& census = position.census();
  if (census.collectables() > 0 || census.hasJumps()) layout.aside = twoWayAside;
  if (!census.hasJumps()) return layout;
  for (int made = 0; const Direction move : moves) {
    const PlayedStep step = position.play(move);
    ++made;
    if (!step.bentLegs.empty()) layout.jumps.push_back({made, step.bentLegs.front().to, step.to});
  }
  return layout;
}

Pen penAt(const Pen& pen, Zoom zoom) {
  if (zoom.paper && pen.gap == 0) {
    // Unlike the walls in width as well as in colour, for a printer that has only black.
    Pen bold = pen;
    bold.ink = Ink::wave;
    bold.width = std::clamp(pen.width * 2, zoom.pixels(2), zoom.pixels(8));
    return bold;
  }
  const int thinnest = zoom.tenths(pen.gap == 0 ? 18 : 11);
  const int widest = zoom.tenths(pen.width * widestPenSquare * 10 / unit);
  const int width = std::max(thinnest, std::min(pen.width, widest));
  // A pattern as fine as a thin line would blur into a solid one.
  Pen shown = pen.ofWidth(zoom.detailed ? std::max(width, zoom.pixels(3)) : 0);
  shown.width = width;
  return shown;
}

void traceWalk(Tracer& tracer, Square start, std::span<const Direction> moves, int aside,
               bool rounded) {
  if (moves.empty()) return;
  const auto side = [&](Direction heading) { return towards(turned(heading, 1), aside); };
  Square at = start;
  tracer.moveTo(centreOf(at) + side(moves.front()));
  for (std::size_t index = 0; index + 1 < moves.size(); ++index) {
    const Direction move = moves[index];
    const Direction next = moves[index + 1];
    at = at + move;
    if (next == move) continue;
    const Point beside = centreOf(at) + side(move);
    if (next == opposite(move)) {
      // Round the end of a dead end, so that the way in and the way out read as one loop.
      tracer.lineTo(beside);
      if (aside != 0) tracer.turnBackTo(centreOf(at) + side(next), aside < 0);
      continue;
    }
    const Point corner = centreOf(at) + (side(move) + side(next)).percent(mitreOf(move, next));
    tracer.lineTo(corner - towards(move, rounded ? bendRadius : 0));
    if (rounded) tracer.bendTo(corner, corner + towards(next, bendRadius));
  }
  tracer.lineTo(centreOf(at + moves.back()) + side(moves.back()));
}

}  // namespace cornice::drawing
