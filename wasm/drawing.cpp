// The shapes, lines and colours that the page's canvas draws, and the same picture as SVG.

#include "drawing/recorder.hpp"
#include "drawing/scenery.hpp"
#include "drawing/slides.hpp"
#include "expose.hpp"
#include "formats/svg/svg.hpp"

namespace cornice::js {
namespace {

using drawing::Colour;
using drawing::Ink;
using drawing::Pen;
using drawing::Scenery;
using drawing::ShapeRecorder;
using drawing::Zoom;

/// What a recorder has listed.
using Recorded = std::vector<int>;

struct DrawingStyle {
  int unit = drawing::unit;
  int baselineDrop = drawing::baselineDrop;
  std::span<const Colour> palette = drawing::palette;
};

/// The squares in view, row by row.
struct WallsInView {
  Square origin;
  int width;
  int height;
  Input walls;

  Board board() const {
    Board board(width, height);
    const int count = std::min<int>(board.width() * board.height(), walls.bytes.size());
    for (int at = 0; at < count; ++at) {
      if (walls.bytes[at] != 0) board.setWall({at % width, at / width});
    }
    return board;
  }
};

/// Seven numbers a slide, since a frame has no time to check an object for each: the square that it
/// leaves, the one that it reaches, 1 if it arrives, and the block that it breaks or -1 twice.
std::vector<PlayedStep> slidesIn(std::span<const int> numbers) {
  std::vector<PlayedStep> slides;
  for (std::span rest = numbers; rest.size() >= 7; rest = rest.subspan(7)) {
    Step step{rest[4] != 0 ? Landing::arrives : Landing::rests, {rest[2], rest[3]}};
    if (rest[5] >= 0) step.broken = Square{rest[5], rest[6]};
    slides.push_back({step, {rest[0], rest[1]}});
  }
  return slides;
}

struct NamedRoute {
  RouteKind name;
  Outcome outcome;
  int count = 0;
  int atLeast = 0;
  Moves moves;
};

DrawingStyle drawingStyle() { return {}; }

Recorded recordBoard(Look look, int width, int height, const WallsInView& view, Zoom zoom) {
  ShapeRecorder shapes;
  const Board walls = view.board();
  drawGround(shapes, look, width, height, {view.origin, walls}, zoom);
  drawWalls(shapes, look, {view.origin, walls}, zoom);
  return std::move(shapes.numbers);
}

Recorded recordWalls(Look look, const WallsInView& view, Zoom zoom) {
  ShapeRecorder shapes;
  drawWalls(shapes, look, {view.origin, view.board()}, zoom);
  return std::move(shapes.numbers);
}

Recorded recordRim(Look look, int width, int height, Zoom zoom) {
  ShapeRecorder shapes;
  drawRim(shapes, look, width, height, zoom);
  return std::move(shapes.numbers);
}

template <auto Draw>
Recorded recordMarker(Look look, Square square, Zoom zoom) {
  ShapeRecorder shapes;
  Draw(shapes, look, square, zoom);
  return std::move(shapes.numbers);
}

/// On the top left square.
Recorded recordStone(Zoom zoom) {
  return recordMarker<drawing::drawStart>(Look::openIce, {}, zoom);
}

Recorded recordSlides(const std::vector<int>& packed, int shown, Zoom zoom) {
  ShapeRecorder shapes;
  drawSlides(shapes, slidesIn(packed), shown, zoom);
  return std::move(shapes.numbers);
}

Recorded recordWalk(Square start, const Moves& moves, RouteKind name, bool rounded) {
  drawing::LineRecorder line;
  traceWalk(line, start, moves, drawing::penOf(name).aside, rounded);
  return std::move(line.numbers);
}

Pen routePenAt(RouteKind name, Zoom zoom) { return penAt(drawing::penOf(name), zoom); }

std::string drawSvg(const Puzzle& puzzle, const std::vector<NamedRoute>& given,
                    const Captions& captions) {
  ShownRoutes routes;
  for (const NamedRoute& route : given) {
    routes.push_back({route.name, {route.outcome, route.moves, route.count, route.atLeast}});
  }
  return writeSvg(puzzle, routes, captions);
}

}  // namespace

/// Its place in the palette.
template <>
constexpr auto shape<Ink> = number<Ink>();

template <>
constexpr auto shape<Colour> =
    record<Colour>("Colour", field("name", &Colour::name), field("light", &Colour::light),
                   field("dark", &Colour::dark));

template <>
constexpr auto shape<DrawingStyle> = record<DrawingStyle>(
    "DrawingStyle", field("unit", &DrawingStyle::unit),
    field("baselineDrop", &DrawingStyle::baselineDrop), field("palette", &DrawingStyle::palette));

template <>
constexpr auto shape<Scenery> =
    record<Scenery>("Scenery", field("ground", &Scenery::ground), field("wall", &Scenery::wall));

template <>
constexpr auto shape<Pen> =
    record<Pen>("Pen", field("ink", &Pen::ink), field("aside", &Pen::aside),
                field("width", &Pen::width), field("dash", &Pen::dash), field("gap", &Pen::gap));

template <>
constexpr auto shape<Zoom> =
    record<Zoom>("Zoom", field("pixelsPerThousand", &Zoom::pixelsPerThousand),
                 field("detailed", &Zoom::detailed));

template <>
constexpr auto shape<WallsInView> = record<WallsInView>(
    "WallsInView", field("origin", &WallsInView::origin), field("width", &WallsInView::width),
    field("height", &WallsInView::height), field("walls", &WallsInView::walls));

template <>
constexpr auto shape<NamedRoute> = record<NamedRoute>(
    "NamedRoute", field("name", &NamedRoute::name), field("outcome", &NamedRoute::outcome),
    optionalField("count", &NamedRoute::count), optionalField("atLeast", &NamedRoute::atLeast),
    optionalField("moves", &NamedRoute::moves));

template <>
constexpr auto shape<Captions> = record<Captions>("Captions", field("name", &Captions::name),
                                                  field("summary", &Captions::summary),
                                                  optionalField("answers", &Captions::answers));

EMSCRIPTEN_BINDINGS(drawing) {
  expose<drawingStyle>("drawingStyle()");
  expose<drawing::sceneryOf>("sceneryOf(look)");
  expose<drawing::penOf>("penOf(name)");
  expose<routePenAt>("penAt(name, zoom)");
  expose<recordBoard>("drawBoard(look, width, height, view, zoom)");
  expose<recordWalls>("drawWalls(look, view, zoom)");
  expose<recordRim>("drawRim(look, width, height, zoom)");
  expose<recordMarker<drawing::drawStart>>("drawStart(look, square, zoom)");
  expose<recordMarker<drawing::drawGoal>>("drawGoal(look, square, zoom)");
  expose<recordStone>("drawStone(zoom)");
  expose<recordSlides>("drawSlides(slides, shown, zoom)");
  expose<recordWalk>("traceWalk(start, moves, name, rounded)");
  expose<drawSvg>("drawSvg(puzzle, routes, captions)");
}

}  // namespace cornice::js
