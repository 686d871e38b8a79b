// The shapes, lines and colours that the page's canvas draws, and the same picture as SVG.

#include "drawing/recorder.hpp"
#include "drawing/scenery.hpp"
#include "drawing/slides.hpp"
#include "drawing/specials.hpp"
#include "expose.hpp"
#include "formats/link/embedded.hpp"
#include "formats/link/link.hpp"
#include "formats/svg/svg.hpp"

namespace cornice::js {
namespace {

using drawing::Colour;
using drawing::Ink;
using drawing::Jump;
using drawing::Pen;
using drawing::Scenery;
using drawing::ShapeRecorder;
using drawing::WalkLayout;
using drawing::Zoom;

/// What a recorder has listed.
using Recorded = std::vector<int>;

struct DrawingStyle {
  int unit = drawing::unit;
  int baselineDrop = drawing::baselineDrop;
  std::span<const Colour> palette = drawing::palette;
};

/// The squares in view, row by row: 0 if plain, 1 for a wall, or else a special square.
struct WallsInView {
  Square origin;
  int width;
  int height;
  Input walls;

  Board board() const {
    Board board(width, height);
    const int count = std::min<int>(board.width() * board.height(), walls.bytes.size());
    for (int at = 0; at < count; ++at) {
      const char byte = walls.bytes[at];
      if (byte == 1) board.setWall({at % width, at / width});
      if (const auto special = specialOf(byte))
        board.setSpecial({at % width, at / width}, *special);
    }
    return board;
  }
};

enum LegEnd : std::uint8_t { rests, arrives, goesOn };

/// Seven numbers a leg, since a frame has no time to check an object for each: the square that it
/// leaves, the one that it reaches, its `LegEnd`, and the block that it breaks or -1 twice.
std::vector<PlayedStep> slidesIn(std::span<const int> numbers) {
  std::vector<PlayedStep> slides;
  Legs legs;
  for (std::span rest = numbers; rest.size() >= 7; rest = rest.subspan(7)) {
    const Square to{rest[2], rest[3]};
    legs.push_back(straightLeg({rest[0], rest[1]}, to));
    if (rest[4] == goesOn) continue;
    Step step{rest[4] == arrives ? Landing::arrives : Landing::rests, to};
    if (rest[5] >= 0) step.broken = Square{rest[5], rest[6]};
    slides.push_back({step, legs.front().from, std::exchange(legs, {})});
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

/// The colour of each byte of a `WallsInView`, for a picture without detail.
std::vector<int> flatInks(Rules rules, Zoom zoom) {
  const RuleSet& ruleSet = ruleSetOf(rules);
  const Scenery scenery = drawing::sceneryOf(ruleSet.look, zoom);
  std::vector<int> inks(kindsBySymbol.size(), static_cast<int>(scenery.ground));
  inks[1] = static_cast<int>(scenery.wall);
  for (const SpecialKind& kind : specialKinds) {
    inks[symbolOf(kind.special)] = static_cast<int>(drawing::flatInkOf(ruleSet, kind.special));
  }
  return inks;
}

Recorded recordBoard(Rules rules, int width, int height, const WallsInView& view, Zoom zoom) {
  const Look look = ruleSetOf(rules).look;
  ShapeRecorder shapes;
  const Board walls = view.board();
  drawGround(shapes, look, width, height, {view.origin, walls}, zoom);
  drawSpecials(shapes, ruleSetOf(rules), {view.origin, walls}, zoom);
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

Recorded recordWalk(Square start, const Moves& moves, int aside, bool rounded) {
  drawing::LineRecorder line;
  traceWalk(line, start, moves, aside, rounded);
  return std::move(line.numbers);
}

Recorded recordJump(Square from, Square to, RouteKind name, Zoom zoom) {
  ShapeRecorder shapes;
  drawJump(shapes, from, to, drawing::penOf(name).ink, zoom);
  return std::move(shapes.numbers);
}

Pen routePenAt(RouteKind name, Zoom zoom) { return penAt(drawing::penOf(name), zoom); }

struct GivenFigure {
  std::vector<NamedRoute> routes;
  Captions captions;
  StepMarks marks{};
};

std::string drawSvg(const Puzzle& puzzle, const std::vector<GivenFigure>& given, bool paper,
                    bool play) {
  std::vector<SvgFigure> figures;
  for (const auto& [named, captions, marks] : given) {
    ShownRoutes routes;
    for (const NamedRoute& route : named) {
      routes.push_back({route.name, {route.outcome, route.moves, route.count, route.atLeast}});
    }
    figures.push_back({std::move(routes), captions, marks});
  }
  std::string svg = writeSvg(puzzle, figures, paper);
  embedInSvg(svg, writeLink(puzzle, {.base = "", .play = play}));
  return svg;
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
constexpr auto shape<Pen> =
    record<Pen>("Pen", field("ink", &Pen::ink), field("aside", &Pen::aside),
                field("width", &Pen::width), field("dash", &Pen::dash), field("gap", &Pen::gap));

template <>
constexpr auto shape<Jump> = record<Jump>("Jump", field("moves", &Jump::moves),
                                          field("from", &Jump::from), field("to", &Jump::to));

template <>
constexpr auto shape<WalkLayout> = record<WalkLayout>(
    "WalkLayout", field("aside", &WalkLayout::aside), field("jumps", &WalkLayout::jumps));

template <>
constexpr auto shape<Zoom> =
    record<Zoom>("Zoom", field("pixelsPerThousand", &Zoom::pixelsPerThousand),
                 field("detailed", &Zoom::detailed), field("paper", &Zoom::paper));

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

template <>
constexpr auto shape<StepMarks::Tint> = record<StepMarks::Tint>(
    "Tint", field("colour", &StepMarks::Tint::colour), field("percent", &StepMarks::Tint::percent));

template <>
constexpr auto shape<StepMarks::Label> = record<StepMarks::Label>(
    "SquareLabel", field("square", &StepMarks::Label::square),
    field("text", &StepMarks::Label::text), field("onRoute", &StepMarks::Label::onRoute));

template <>
constexpr auto shape<StepMarks> = record<StepMarks>(
    "SvgMarks", field("tints", &StepMarks::tints), field("shades", &StepMarks::shades),
    field("labels", &StepMarks::labels), field("framed", &StepMarks::framed));

template <>
constexpr auto shape<GivenFigure> = record<GivenFigure>(
    "SvgFigure", field("routes", &GivenFigure::routes), field("captions", &GivenFigure::captions),
    optionalField("marks", &GivenFigure::marks));

EMSCRIPTEN_BINDINGS(drawing) {
  expose<drawingStyle>("drawingStyle()");
  expose<flatInks>("flatInks(rules, zoom)");
  expose<drawing::penOf>("penOf(name)");
  expose<routePenAt>("penAt(name, zoom)");
  expose<recordBoard>("drawBoard(rules, width, height, view, zoom)");
  expose<recordWalls>("drawWalls(look, view, zoom)");
  expose<recordRim>("drawRim(look, width, height, zoom)");
  expose<recordMarker<drawing::drawStart>>("drawStart(look, square, zoom)");
  expose<recordMarker<drawing::drawGoal>>("drawGoal(look, square, zoom)");
  expose<recordStone>("drawStone(zoom)");
  expose<recordSlides>("drawSlides(slides, shown, zoom)");
  expose<recordWalk>("traceWalk(start, moves, aside, rounded)");
  expose<drawing::layoutOf>("walkLayout(puzzle, name, moves)");
  expose<recordJump>("drawJump(from, to, name, zoom)");
  expose<drawSvg>("drawSvg(puzzle, figures, paper, play)");
}

}  // namespace cornice::js
