#include "drawing/scenery.hpp"

#include <array>
#include <vector>

namespace cornice::drawing {
namespace {

constexpr int groundRadius = 24;
constexpr int hedgeInset = 9;
constexpr int hedgeRadius = 26;
/// A shadow below a wall lifts it off the ground.
constexpr Point shadowDrop{0, 8};
/// In pixels a square.
constexpr int smallestRuled = 10;
constexpr int smallestShaded = 14;

using RockShape = std::array<Point, 7>;

/// From a square's top left corner, clockwise from the left. The first four corners edge the face
/// that catches the light.
constexpr std::array rockShapes{
    RockShape{{{9, 58}, {19, 24}, {46, 8}, {75, 18}, {92, 54}, {80, 83}, {24, 84}}},
    RockShape{{{8, 48}, {28, 13}, {62, 9}, {86, 33}, {91, 70}, {62, 85}, {17, 79}}},
    RockShape{{{8, 66}, {14, 30}, {37, 10}, {68, 13}, {90, 42}, {87, 79}, {38, 85}}},
};
constexpr Point rockRidge{47, 47};

/// One bar for each run of walls, across and down, and a patch wherever four walls meet.
std::vector<Box> hedgesIn(const Window& window) {
  const Board& board = window.walls;
  std::vector<Box> boxes;
  const auto wall = [&](int x, int y) { return board.contains({x, y}) && board.isWall({x, y}); };
  const auto bar = [&](Square first, int across, int down) {
    boxes.push_back({cornerOf(window.origin) + cornerOf(first) + Point{hedgeInset, hedgeInset - 3},
                     {across * unit - 2 * hedgeInset, down * unit - 2 * hedgeInset},
                     hedgeRadius});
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
      if (joinsWest && joinsNorth && wall(x - 1, y - 1)) {
        boxes.push_back({cornerOf(window.origin) + centreOf({x - 1, y - 1}), {unit, unit}});
      }
    }
  }
  return boxes;
}

/// Lines through the middles of the walls, which leaves the corridors nearly two squares wide. The
/// window is the whole board.
void drawPrintedWalls(Painter& painter, const Board& board, int width) {
  const auto wall = [&](int x, int y) { return board.contains({x, y}) && board.isWall({x, y}); };
  const auto line = [&](Square from, Square to) {
    painter.line(centreOf(from), centreOf(to), width, Ink::print);
  };
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      if (!wall(x, y)) continue;
      Square east{x, y};
      Square south{x, y};
      while (!wall(x - 1, y) && wall(east.x + 1, y)) ++east.x;
      while (!wall(x, y - 1) && wall(x, south.y + 1)) ++south.y;
      if (east.x > x) line({x, y}, east);
      if (south.y > y) line({x, y}, south);
      const bool alone = !wall(x - 1, y) && !wall(x, y - 1) && east == south;
      if (alone) painter.disc(centreOf({x, y}), width, Ink::print);
      // Nothing passes between walls that touch at a corner, so no gap may show there.
      for (const int beside : {x - 1, x + 1}) {
        if (wall(beside, y + 1) && !wall(beside, y) && !wall(x, y + 1))
          line({x, y}, {beside, y + 1});
      }
      if (wall(x + 1, y) && wall(x, y + 1) && wall(x + 1, y + 1)) {
        painter.box({centreOf({x, y}), {unit, unit}}, Ink::print);
      }
    }
  }
}

/// Where one can walk along the board's edge, it gets a line, which the walls there reach. One open
/// square between two walls is a gate, and stays open.
void drawPrintedEdge(Painter& painter, const Board& board, Square square, Direction out,
                     int width) {
  const Direction along = turned(out, 1);
  const auto isOpen = [&](Square at) { return board.contains(at) && !board.isWall(at); };
  const auto isWall = [&](Square at) { return board.contains(at) && board.isWall(at); };
  const auto isWalked = [&](Square at) {
    return isOpen(at) && !(isWall(at + along) && isWall(at + opposite(along)));
  };
  const Point edge = centreOf(square) + towards(out, unit / 2);
  for (const Direction way : {along, opposite(along)}) {
    if (!isWalked(square) && !isWalked(square + way)) continue;
    painter.line(edge, edge + towards(way, unit / 2), width, Ink::print);
    if (!isOpen(square)) painter.line(centreOf(square), edge, width, Ink::print);
  }
}

void drawPrintedMaze(Painter& painter, const Board& board, Zoom zoom) {
  const int width = std::min(unit / 5, zoom.pixels(5));
  drawPrintedWalls(painter, board, width);
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      for (const Direction out : directions) {
        if (!board.contains(Square{x, y} + out))
          drawPrintedEdge(painter, board, {x, y}, out, width);
      }
    }
  }
}

std::vector<Square> wallsIn(const Window& window) {
  std::vector<Square> squares;
  for (int y = 0; y < window.walls.height(); ++y) {
    for (int x = 0; x < window.walls.width(); ++x) {
      if (window.walls.isWall({x, y}))
        squares.push_back({window.origin.x + x, window.origin.y + y});
    }
  }
  return squares;
}

std::vector<Box> blocksIn(const Window& window) {
  std::vector<Box> boxes;
  for (const Square square : wallsIn(window)) boxes.push_back(blockAt(square));
  return boxes;
}

/// All the shadows come first, so that boxes which overlap merge.
void drawRaised(Painter& painter, const std::vector<Box>& boxes, Scenery scenery, Zoom zoom) {
  if (zoom.squaresCover(smallestShaded)) {
    for (const Box& box : boxes) {
      painter.box({box.corner + shadowDrop, box.size, box.radius}, scenery.shade);
    }
  }
  for (const Box& box : boxes) painter.box(box, scenery.wall);
}

RockShape rockAt(Square square, Point shift) {
  // The square chooses the shape, so that a rock keeps it while the board is edited.
  RockShape rock = rockShapes[(square.x * 5 + square.y + square.y / 3) % rockShapes.size()];
  for (Point& corner : rock) corner = corner + cornerOf(square) + shift;
  return rock;
}

void drawRocks(Painter& painter, const Window& window, Zoom zoom) {
  const std::vector<Square> squares = wallsIn(window);
  const Scenery scenery = sceneryOf(Look::rimmedIce, zoom);
  const bool shaded = zoom.squaresCover(smallestShaded);
  for (const Square square : squares) {
    const RockShape rock = rockAt(square, {});
    if (shaded) painter.polygon(rockAt(square, shadowDrop), scenery.shade);
    painter.polygon(rock, scenery.wall);
    if (!shaded || zoom.paper) continue;
    painter.polygon(std::array{rock[0], rock[1], rock[2], rock[3], cornerOf(square) + rockRidge},
                    Ink::rockFace);
  }
}

bool hasGates(Look look) { return look == Look::hedges || look == Look::map; }

void drawGate(Painter& painter, Look look, Square square, std::string_view letter, Zoom zoom) {
  const bool hasWideCorridors = zoom.paper && look == Look::hedges;
  const int radius =
      std::max(hasWideCorridors ? std::clamp(zoom.pixels(24), 38, 68) : 38, zoom.pixels(7));
  painter.disc(centreOf(square), radius * 114 / 100, Ink::onMarker);
  painter.disc(centreOf(square), radius, Ink::marker);
  painter.label(letter, centreOf(square), radius * 5 / 4, Ink::onMarker);
}

/// From the side, since from above it is a disc in a ring, as the goal is.
void drawStone(Painter& painter, Point at, Zoom zoom) {
  const int size = std::max(100, zoom.pixels(16));
  const auto part = [&](const Box& box, Ink ink) {
    painter.box({at + box.corner.percent(size), box.size.percent(size), box.radius * size / 100},
                ink);
  };
  // The handle's grip, neck and cap, and then the body with its band.
  part({{-25, -34}, {43, 11}, 5}, Ink::arrow);
  part({{7, -34}, {11, 24}, 5}, Ink::arrow);
  part({{-22, -18}, {44, 16}, 6}, Ink::arrow);
  part({{-41, -11}, {82, 48}, 23}, Ink::blockShade);
  part({{-38, -8}, {76, 42}, 20}, Ink::granite);
  part({{-38, 9}, {76, 8}, 2}, Ink::blockShade);
}

void drawHouse(Painter& painter, Point at, Zoom zoom) {
  const int radius = std::max(46, zoom.pixels(8));
  int percent = 100;
  for (const Ink ring : {Ink::house, Ink::ice, Ink::arrow, Ink::ice}) {
    painter.disc(at, radius * percent / 100, ring);
    percent -= 28;
  }
}

}  // namespace

Scenery sceneryOf(Look look, Zoom zoom) {
  if (zoom.paper) {
    const bool black = look == Look::hedges || !zoom.detailed;
    return {Ink::paper, Ink::pencil, black ? Ink::print : Ink::granite, Ink::print};
  }
  switch (look) {
    case Look::hedges: return {Ink::field, Ink::furrow, Ink::hedge, Ink::hedgeShade};
    case Look::openIce: return {Ink::ice, Ink::iceLine, Ink::block, Ink::blockShade};
    case Look::map: return {Ink::land, Ink::landLine, Ink::crag, Ink::cragShade};
    case Look::rimmedIce: break;
  }
  return {Ink::ice, Ink::iceLine, Ink::rock, Ink::rockShade};
}

void drawGround(Painter& painter, Look look, int width, int height, const Window& window,
                Zoom zoom) {
  const Scenery scenery = sceneryOf(look, zoom);
  const int hair = zoom.pixels(1);
  const Point size = cornerOf({width, height});
  // A rim has square corners inside, which the ground must fill.
  const int radius = look == Look::rimmedIce ? 0 : groundRadius;
  painter.box({{}, size, radius}, scenery.ground);
  if (zoom.paper && look == Look::hedges) return;
  painter.outline({{}, size, radius}, hair, 0, scenery.ruling);
  if (!zoom.squaresCover(smallestRuled)) return;

  const Point first = cornerOf(window.origin);
  const Point span = cornerOf({window.walls.width(), window.walls.height()});
  for (int x = unit; x < span.x; x += unit) {
    painter.box({first + Point{x, 0}, {hair, span.y}}, scenery.ruling);
  }
  for (int y = unit; y < span.y; y += unit) {
    painter.box({first + Point{0, y}, {span.x, hair}}, scenery.ruling);
  }
}

void drawWalls(Painter& painter, Look look, const Window& window, Zoom zoom) {
  if (zoom.paper && look == Look::hedges) return drawPrintedMaze(painter, window.walls, zoom);
  switch (look) {
    case Look::map:
    case Look::hedges: drawRaised(painter, hedgesIn(window), sceneryOf(look, zoom), zoom); break;
    case Look::openIce: drawRaised(painter, blocksIn(window), sceneryOf(look, zoom), zoom); break;
    case Look::rimmedIce: drawRocks(painter, window, zoom); break;
  }
}

void drawRim(Painter& painter, Look look, int width, int height, Zoom zoom) {
  if (look != Look::rimmedIce) return;
  // It reaches no further in than a rock's margin, and at most five pixels out.
  constexpr int inside = 4;
  const int outside = std::clamp(12, zoom.pixels(3), zoom.pixels(5));
  const int out = (outside - inside) / 2;
  const Point far = cornerOf({width, height}) + Point{out, out};
  const std::array corners{Point{-out, -out}, Point{far.x, -out}, far, Point{-out, far.y}};
  for (std::size_t side = 0; side < corners.size(); ++side) {
    painter.line(corners[side], corners[(side + 1) % corners.size()], inside + outside, Ink::rim);
  }
}

void drawStart(Painter& painter, Look look, Square square, Zoom zoom) {
  if (hasGates(look)) {
    drawGate(painter, look, square, "S", zoom);
  } else {
    drawStone(painter, centreOf(square), zoom);
  }
}

void drawGoal(Painter& painter, Look look, Square square, Zoom zoom) {
  if (hasGates(look)) {
    drawGate(painter, look, square, "E", zoom);
  } else {
    drawHouse(painter, centreOf(square), zoom);
  }
}

}  // namespace cornice::drawing
