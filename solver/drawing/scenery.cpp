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
  const bool shaded = zoom.squaresCover(smallestShaded);
  for (const Square square : squares) {
    const RockShape rock = rockAt(square, {});
    if (shaded) painter.polygon(rockAt(square, shadowDrop), Ink::rockShade);
    painter.polygon(rock, Ink::rock);
    if (!shaded) continue;
    painter.polygon(std::array{rock[0], rock[1], rock[2], rock[3], cornerOf(square) + rockRidge},
                    Ink::rockFace);
  }
}

bool hasGates(Look look) { return look == Look::hedges || look == Look::map; }

void drawGate(Painter& painter, Square square, std::string_view letter, Zoom zoom) {
  const int radius = std::max(38, zoom.pixels(7));
  painter.disc(centreOf(square), radius * 114 / 100, Ink::onMarker);
  painter.disc(centreOf(square), radius, Ink::marker);
  painter.label(letter, centreOf(square), radius * 5 / 4, Ink::onMarker);
}

void drawStone(Painter& painter, Point at, Zoom zoom) {
  const int radius = std::max(34, zoom.pixels(6));
  painter.disc(at + Point{0, radius / 7}, radius, Ink::blockShade);
  painter.disc(at, radius, Ink::granite);
  painter.disc(at, radius * 2 / 3, Ink::arrow);
  const Point handle{radius / 4, -radius / 6};
  painter.line(at - handle, at + handle, radius / 4, Ink::ice);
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

Scenery sceneryOf(Look look) {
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
  const Scenery scenery = sceneryOf(look);
  const int hair = zoom.pixels(1);
  const Point size = cornerOf({width, height});
  // A rim has square corners inside, which the ground must fill.
  const int radius = look == Look::rimmedIce ? 0 : groundRadius;
  painter.box({{}, size, radius}, scenery.ground);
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
  switch (look) {
    case Look::map:
    case Look::hedges: drawRaised(painter, hedgesIn(window), sceneryOf(look), zoom); break;
    case Look::openIce: drawRaised(painter, blocksIn(window), sceneryOf(look), zoom); break;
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
    drawGate(painter, square, "S", zoom);
  } else {
    drawStone(painter, centreOf(square), zoom);
  }
}

void drawGoal(Painter& painter, Look look, Square square, Zoom zoom) {
  if (hasGates(look)) {
    drawGate(painter, square, "E", zoom);
  } else {
    drawHouse(painter, centreOf(square), zoom);
  }
}

}  // namespace cornice::drawing
