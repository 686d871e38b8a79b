// A maze, drawn as a field seen from above.

#include "formats/svg/drawing.hpp"

namespace cornice::svg {
namespace {

constexpr int hedgeRadius = 26;
constexpr int hedgeCore = 30;
constexpr int handAside = 29;
constexpr int bend = 20;
/// XML parsers limit an attribute's length.
constexpr int mostTurnsInPath = 10'000;

/// One bar for each run of walls, across and down, and a patch wherever four walls meet.
std::string hedges(const Board& board) {
  Drawing path;
  const auto wall = [&](int x, int y) { return board.contains({x, y}) && board.isWall({x, y}); };
  const auto bar = [&](Square first, int across, int down) {
    const int width = (across - 1) * unit + hedgeCore;
    path.add('M', centreOf(first) - Point{hedgeCore / 2, hedgeCore / 2}, 'h', width, 'v',
             (down - 1) * unit + hedgeCore, 'h', -width, 'z');
  };
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      if (!wall(x, y)) continue;
      const bool joinsWest = wall(x - 1, y);
      const bool joinsNorth = wall(x, y - 1);
      int across = 1;
      int down = 1;
      while (!joinsWest && wall(x + across, y)) ++across;
      while (!joinsNorth && wall(x, y + down)) ++down;
      if (down > 1) bar({x, y}, 1, down);
      if (across > 1 || (down == 1 && !joinsWest && !joinsNorth)) bar({x, y}, across, 1);
      if (joinsWest && joinsNorth && wall(x - 1, y - 1)) bar({x - 1, y - 1}, 2, 2);
    }
  }
  return path.text;
}

/// `aside` is how far the line keeps to the walker's right.
void drawWalk(Drawing& drawing, const Board& board, const Moves& moves, const Pen& pen, int aside) {
  if (moves.empty()) return;
  const Scale scale(board);
  const auto side = [&](Direction heading) { return towards(turned(heading, 1), aside); };
  Square at = board.start;
  Point reached = centreOf(at) + side(moves.front());
  const auto lineTo = [&](Point to) {
    if (to.x != reached.x) drawing.add('h', to.x - reached.x);
    if (to.y != reached.y) drawing.add('v', to.y - reached.y);
    reached = to;
  };

  drawing.takePen(pen, scale.visible(pen.width, aside == 0 ? 1 : 0), scale.detailed());
  drawing.add("<path d='M", reached);
  int turns = 0;
  for (std::size_t index = 0; index + 1 < moves.size(); ++index) {
    const Direction move = moves[index];
    const Direction next = moves[index + 1];
    at = at + move;
    if (next == move) continue;
    const Point beside = centreOf(at) + side(move);
    if (next == opposite(move)) {
      // Round the end of a dead end, so that the way in and the way out read as one loop.
      lineTo(beside);
      reached = centreOf(at) + side(next);
      drawing.add("a1 1 0 0 ", aside < 0 ? "1 " : "0 ", reached - beside);
    } else if (scale.detailed()) {
      lineTo(beside + side(next) - towards(move, bend));
      const Point across = towards(move, bend) + towards(next, bend);
      drawing.add('q', towards(move, bend), ' ', across);
      reached = reached + across;
    } else {
      lineTo(beside + side(next));
    }
    if (++turns % mostTurnsInPath == 0) drawing.add("'/>\n<path d='M", reached);
  }
  lineTo(centreOf(at + moves.back()) + side(moves.back()));
  drawing.add("'/>\n</g>\n");
}

void drawGate(Drawing& drawing, Square square, std::string_view letter, int radius) {
  drawing.disc(centreOf(square), radius * 114 / 100, colour::surface);
  drawing.disc(centreOf(square), radius, colour::shortest);
  drawing.label(letter, centreOf(square), radius * 5 / 4, colour::surface);
}

}  // namespace

void drawMaze(Drawing& drawing, const Board& board, const Solution& solution) {
  const Scale scale(board);
  drawing.ground(board, colour::field, colour::furrow);
  if (scale.detailed()) {
    drawing.raised(hedges(board), hedgeRadius, colour::hedge, colour::hedgeShade);
  } else {
    drawing.flatWalls(board, colour::hedge);
  }
  if (solution.left) drawWalk(drawing, board, solution.left->moves, leftPen, -handAside);
  if (solution.right) drawWalk(drawing, board, solution.right->moves, rightPen, handAside);
  drawWalk(drawing, board, solution.shortest.moves, shortestPen, 0);
  drawGate(drawing, board.start, "S", scale.visible(38, 7));
  drawGate(drawing, board.goal, "E", scale.visible(38, 7));
}

}  // namespace cornice::svg
