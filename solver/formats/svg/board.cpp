#include "formats/svg/board.hpp"

#include <vector>

#include "drawing/scenery.hpp"
#include "drawing/slides.hpp"
#include "rules/registry.hpp"

namespace cornice::svg {
namespace {

using drawing::Zoom;

void addScenery(Markup& markup, Look look, const Board& board, Zoom zoom) {
  const drawing::Window whole{{}, board};
  drawGround(markup, look, board.width(), board.height(), whole, zoom);
  if (zoom.detailed) {
    drawWalls(markup, look, whole, zoom);
  } else {
    markup.flatWalls(board, drawing::sceneryOf(look).wall);
  }
  drawRim(markup, look, board.width(), board.height(), zoom);
}

void addMarkers(Markup& markup, Look look, const Board& board, Zoom zoom) {
  drawGoal(markup, look, board.goal, zoom);
  drawStart(markup, look, board.start, zoom);
}

/// Lines, which end under the markers.
void addWalked(Markup& markup, const Puzzle& puzzle, Look look, const ShownRoutes& routes,
               Zoom zoom) {
  addScenery(markup, look, puzzle.board, zoom);
  for (const auto& [kind, route] : routes) {
    markup.walk(puzzle.board.start, route.moves, penAt(drawing::penOf(kind), zoom), zoom.detailed);
  }
  addMarkers(markup, look, puzzle.board, zoom);
}

/// Arrows, over the markers and the board as the slides leave it.
void addSlid(Markup& markup, const Puzzle& puzzle, Look look, const ShownRoutes& routes,
             Zoom zoom) {
  std::vector<std::vector<PlayedStep>> games;
  Board board = puzzle.board;
  for (const ShownRoute& shown : routes) {
    std::vector<PlayedStep>& slides = games.emplace_back(replay(puzzle, shown.route.moves));
    if (!slides.empty() && slides.back().landing == Landing::refused) slides.pop_back();
    for (const PlayedStep& slide : slides) {
      if (slide.broken) board.setWall(*slide.broken, false);
    }
  }
  addScenery(markup, look, board, zoom);
  addMarkers(markup, look, board, zoom);
  for (const auto& slides : games) drawSlides(markup, slides, slides.size(), zoom);
}

}  // namespace

void addBoard(Markup& markup, const Puzzle& puzzle, const ShownRoutes& routes, Zoom zoom) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  (rules.slides ? addSlid : addWalked)(markup, puzzle, rules.look, routes, zoom);
}

}  // namespace cornice::svg
