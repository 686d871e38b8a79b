// Corridors join cells, the squares whose coordinates are both odd. The squares whose coordinates
// are both even are posts, and stay wall.

#include "rule_sets/maze/generator/corridors.hpp"

#include <algorithm>
#include <vector>

#include "board/squares.hpp"
#include "rule_sets/maze/backtracker.hpp"

namespace cornice::maze {
namespace {

/// The cells that are dug first. A maze grows from them, and adds no second way between them.
using Trunk = std::vector<Square>;

int randomCell(int side, Random& random) { return 2 * random.below(side / 2) + 1; }

void forEachCell(const Board& board, auto visit) {
  for (int y = 1; y < board.height(); y += 2) {
    for (int x = 1; x < board.width(); x += 2) visit(Square{x, y});
  }
}

/// Gives the next cell.
Square dig(Board& board, Square from, Direction way) {
  board.setWall(from + way, false);
  board.setWall(from + way + way, false);
  return from + way + way;
}

Trunk digOneCell(Board& board, Random& random) {
  board.start = {0, randomCell(board.height(), random)};
  board.goal = {board.width() - 1, randomCell(board.height(), random)};
  const Square middle{(board.width() / 2) | 1, (board.height() / 2) | 1};
  board.setWall(middle, false);
  return {middle};
}

/// With no loops, each hand walks twice through everything on its side of the route. So a short
/// route through the middle is the worst for both. It bends just enough not to be seen at a glance:
/// one sidestep to every four cells, steered so that the two sides come out about equal.
Trunk digShortCut(Board& board, Random& random) {
  const int middle = board.height() / 2;
  const int whim = board.height() / 6;
  Trunk trunk{{1, middle | 1}};
  board.setWall(trunk.back(), false);
  const auto extend = [&](Direction way) { trunk.push_back(dig(board, trunk.back(), way)); };

  const int cells = board.width() / 2;
  int sidestep = 0;
  int northSurplus = 0;
  for (int cell = 1; cell < cells; ++cell) {
    if (cell % 4 == 2) sidestep = cell + random.below(2);
    const int drift = trunk.back().y - middle;
    northSurplus += drift;
    if (cell == sidestep && cells > 5) {
      // The surplus a few cells on, were the route to stay in this row.
      const int expected = northSurplus + 4 * drift;
      extend(random.between(-whim, whim - 1) < expected ? Direction::north : Direction::south);
    }
    extend(Direction::east);
  }
  board.start = trunk.front() + Direction::west;
  board.goal = trunk.back() + Direction::east;
  return trunk;
}

/// Wilson's algorithm: wander from each undug cell until the maze is met, and dig that walk without
/// its loops. Keeping only the last way out of each cell is what drops them.
void digUnbiased(Board& board, Random& random) {
  const int cellsInRow = board.width() / 2;
  std::vector<Direction> exits(static_cast<std::size_t>(cellsInRow) * (board.height() / 2));
  const auto exitOf = [&](Square cell) -> Direction& {
    return exits[cell.y / 2 * cellsInRow + cell.x / 2];
  };
  forEachCell(board, [&](Square first) {
    for (Square at = first; board.isWall(at);) {
      const Direction way = exitOf(at) = random.pick(directions);
      if (isInside(board, at + way)) at = at + way + way;
    }
    for (Square at = first; board.isWall(at);) {
      const Direction way = exitOf(at);
      board.setWall(at, false);
      board.setWall(at + way, false);
      at = at + way + way;
    }
  });
}

int openSides(const Board& board, Square square) {
  return static_cast<int>(
      std::ranges::count_if(directions, [&](Direction way) { return board.isOpen(square + way); }));
}

/// Best is a wall whose loss leaves no post standing alone, and then one that cures two dead ends.
int meritOfBreaking(const Board& board, Square cell, Direction way) {
  const Square wall = cell + way;
  const bool strandsPost =
      openSides(board, wall + turned(way, 1)) == 3 || openSides(board, wall + turned(way, -1)) == 3;
  return (strandsPost ? 0 : 2) + (openSides(board, wall + way) == 1 ? 1 : 0);
}

void braid(Board& board, Random& random) {
  forEachCell(board, [&](Square cell) {
    if (openSides(board, cell) > 1) return;
    auto ways = directions;
    random.shuffle(ways);
    const auto isBreakable = [&](Direction way) {
      return isInside(board, cell + way) && board.isWall(cell + way);
    };
    const Direction best = std::ranges::max(ways, {}, [&](Direction way) {
      return isBreakable(way) ? meritOfBreaking(board, cell, way) : -1;
    });
    if (isBreakable(best)) dig(board, cell, best);
  });
}

}  // namespace

Board corridorMaze(int width, int height, MazeStyle style, bool confound, Random& random) {
  Board board = solidBoard(width, height);
  Trunk trunk = confound ? digShortCut(board, random) : digOneCell(board, random);
  board.setWall(board.start, false);
  board.setWall(board.goal, false);
  if (style == MazeStyle::winding) {
    random.shuffle(trunk);
    for (const Square cell : trunk) digDepthFirst(board, cell, random);
  } else {
    digUnbiased(board, random);
  }
  if (style == MazeStyle::braided) braid(board, random);
  return board;
}

}  // namespace cornice::maze
