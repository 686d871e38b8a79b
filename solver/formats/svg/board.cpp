#include "formats/svg/board.hpp"

#include <algorithm>
#include <vector>

#include "drawing/slides.hpp"
#include "drawing/specials.hpp"
#include "formats/svg/marks.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"

namespace cornice::svg {
namespace {

using drawing::Zoom;

void addFlatSquares(Markup& markup, const RuleSet& rules, const Board& board, Zoom zoom) {
  for (const SpecialKind& kind : specialKinds) {
    if (std::ranges::find(board.specials(), kind.special) == board.specials().end()) continue;
    markup.flatSquares(board, drawing::flatInkOf(rules, kind.special),
                       [&](Square square) { return board.specialAt(square) == kind.special; });
  }
  markup.flatSquares(board, drawing::sceneryOf(rules.look, zoom).wall,
                     [&](Square square) { return board.isWall(square); });
}

void addScenery(Markup& markup, const RuleSet& rules, const Board& board, Zoom zoom) {
  const drawing::Window whole{{}, board};
  drawGround(markup, rules.look, board.width(), board.height(), whole, zoom);
  if (zoom.detailed) {
    drawSpecials(markup, rules, whole, zoom);
    drawWalls(markup, rules.look, whole, zoom);
  } else {
    addFlatSquares(markup, rules, board, zoom);
  }
  drawRim(markup, rules.look, board.width(), board.height(), zoom);
}

void addMarkers(Markup& markup, Look look, const Board& board, Zoom zoom) {
  drawGoal(markup, look, board.goal, zoom);
  drawStart(markup, look, board.start, zoom);
}

void addWalk(Markup& markup, const Puzzle& puzzle, RouteKind kind, const Moves& moves, Zoom zoom) {
  const drawing::WalkLayout layout = drawing::layoutOf(puzzle, kind, moves);
  Pen pen = penAt(drawing::penOf(kind), zoom);
  pen.aside = layout.aside;
  Square start = puzzle.board.start;
  int first = 0;
  for (const drawing::Jump& jump : layout.jumps) {
    markup.walk(start, std::span(moves).subspan(first, jump.moves - first), pen, zoom.detailed);
    drawJump(markup, jump.from, jump.to, pen.ink, zoom);
    start = jump.to;
    first = jump.moves;
  }
  markup.walk(start, std::span(moves).subspan(first), pen, zoom.detailed);
}

/// Lines, which end under the markers.
void addWalked(Markup& markup, const Puzzle& puzzle, const ShownRoutes& routes,
               const StepMarks& marks, Zoom zoom) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  addScenery(markup, rules, puzzle.board, zoom);
  addTints(markup, puzzle.board, marks);
  for (const auto& [kind, route] : routes) addWalk(markup, puzzle, kind, route.moves, zoom);
  addLabels(markup, marks, false, zoom);
  addMarkers(markup, rules.look, puzzle.board, zoom);
}

/// Arrows, over the markers and the blocks that the slides leave. Such rules have one route.
void addSlid(Markup& markup, const Puzzle& puzzle, const ShownRoutes& routes,
             const StepMarks& marks, Zoom zoom) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  Position position(puzzle);
  std::vector<PlayedStep> slides;
  if (!routes.empty()) slides = position.play(routes.front().route.moves);
  if (!slides.empty() && slides.back().landing == Landing::refused) slides.pop_back();
  addScenery(markup, rules, position.board(), zoom);
  addTints(markup, puzzle.board, marks);
  addMarkers(markup, rules.look, puzzle.board, zoom);
  drawSlides(markup, slides, slides.size(), zoom);
  addLabels(markup, marks, true, zoom);
}

}  // namespace

void addBoard(Markup& markup, const Puzzle& puzzle, const ShownRoutes& routes,
              const StepMarks& marks, Zoom zoom) {
  (ruleSetOf(puzzle.rules).slides ? addSlid : addWalked)(markup, puzzle, routes, marks, zoom);
}

}  // namespace cornice::svg
