// Curling and ice, drawn as a sheet of ice.

#include <vector>

#include "formats/svg/drawing.hpp"
#include "play/replay.hpp"

namespace cornice::svg {
namespace {

constexpr int blockRadius = 16;
constexpr int laneGap = 36;
constexpr int widestSpread = 70;

struct Arrow {
  Point from;
  Point to;
  Direction heading;
};

std::string blocks(const Board& board) {
  Drawing path;
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      if (board.isWall({x, y})) path.add('M', centreOf({x, y}) - Point{26, 25}, "h52v48h-52z");
    }
  }
  return path.text;
}

std::vector<Arrow> arrowsFor(const Board& board, const std::vector<PlayedStep>& steps,
                             const Moves& moves) {
  std::vector<int> lastLanes(board.height() + board.width());
  const auto lastLane = [&](const PlayedStep& step) -> int& {
    return lastLanes[step.from.y == step.to.y ? step.from.y : board.height() + step.from.x];
  };
  for (const PlayedStep& step : steps) lastLane(step) = std::max(lastLane(step), step.lane);

  std::vector<Arrow> arrows;
  for (const PlayedStep& step : steps) {
    const Direction heading = moves[arrows.size()];
    const int last = lastLane(step);
    const int spread = std::min(laneGap * last, widestSpread);
    const int aside = last == 0 ? 0 : spread * step.lane / last - spread / 2;
    const Point lane = step.from.y == step.to.y ? Point{0, aside} : Point{aside, 0};
    arrows.push_back(
        {centreOf(step.from) + lane + towards(heading, arrows.empty() ? 30 : 10),
         centreOf(step.to) + lane - towards(heading, step.landing == Landing::arrives ? 24 : 0),
         heading});
  }
  return arrows;
}

void drawArrows(Drawing& drawing, const std::vector<Arrow>& arrows, Scale scale) {
  if (arrows.empty()) return;
  const int width = scale.visible(arrowPen.width, 1);
  const int head = std::min(width * 3, unit / 2);
  drawing.takePen(arrowPen, width, false);
  for (const auto& [from, to, heading] : arrows) {
    const Point neck = to - towards(heading, head);
    const Point wing = towards(turned(heading, 1), head / 3);
    drawing.add("<path fill='", colour::arrow, "' d='M", from, 'L', neck, 'M', neck + wing, 'L',
                to - towards(heading, head / 4), ' ', neck - wing, "z'/>\n");
  }
  drawing.add("</g>\n");
  if (!scale.detailed()) return;

  const int radius = std::min(scale.visible(18, 7), 40);
  int number = 0;
  for (const Arrow& arrow : arrows) {
    const Point at = arrow.from + towards(arrow.heading, 30);
    drawing.disc(at, radius, colour::arrow);
    ++number;
    drawing.label(words(number), at, radius * (number > 99 ? 90 : 125) / 100, colour::ice);
  }
}

void drawOutline(Drawing& drawing, Square square, int number) {
  const Point corner = centreOf(square) - Point{42, 44};
  drawing.add("<rect x='", corner.x, "' y='", corner.y, "' width='84' height='80' rx='",
              blockRadius, "' fill='#d9e6f0' stroke='", colour::block,
              "' stroke-width='2' stroke-dasharray='8'/>\n");
  // In the corner, since later throws may cross the square.
  drawing.label(words(number), corner + Point{19, 18}, 24, colour::block);
}

void drawHouse(Drawing& drawing, Point at, int radius) {
  int percent = 100;
  for (const std::string_view ring : {colour::house, colour::ice, colour::arrow, colour::ice}) {
    drawing.disc(at, radius * percent / 100, ring);
    percent -= 28;
  }
}

void drawStone(Drawing& drawing, Point at, int radius) {
  drawing.disc(at + Point{0, radius / 7}, radius, colour::blockShade);
  drawing.disc(at, radius, colour::granite);
  drawing.disc(at, radius * 2 / 3, colour::arrow);
  const Point handle{radius / 4, -radius / 6};
  drawing.add("<path stroke='", colour::ice, "' stroke-linecap='round' stroke-width='", radius / 4,
              "' d='M", at - handle, 'L', at + handle, "'/>\n");
}

}  // namespace

void drawRink(Drawing& drawing, const Puzzle& puzzle, const Moves& moves) {
  const std::vector<PlayedStep> steps = replay(puzzle, moves);
  Board board = puzzle.board;
  const Scale scale(board);
  drawing.ground(board, colour::ice, colour::iceLine);
  int number = 0;
  for (const PlayedStep& step : steps) {
    ++number;
    if (!step.broken) continue;
    board.setWall(*step.broken, false);
    drawOutline(drawing, *step.broken, number);
  }
  if (scale.detailed()) {
    drawing.raised(blocks(board), blockRadius, colour::block, colour::blockShade);
  } else {
    drawing.flatWalls(board, colour::block);
  }
  drawHouse(drawing, centreOf(board.goal), scale.visible(46, 8));
  drawStone(drawing, centreOf(board.start), scale.visible(34, 6));
  drawArrows(drawing, arrowsFor(board, steps, moves), scale);
}

}  // namespace cornice::svg
