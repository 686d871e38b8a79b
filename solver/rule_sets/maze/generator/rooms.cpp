// Recursive division: a wall splits an area, each half is split in turn, and then the wall gets its
// doors. Doors come last so that no later wall can stand in front of one.

#include "rule_sets/maze/generator/rooms.hpp"

#include <algorithm>
#include <vector>

#include "rule_sets/maze/backtracker.hpp"

namespace cornice::maze {
namespace {

/// A long wall has a door in each stretch of about this length.
constexpr int doorSpacing = 14;

/// Both corners are included.
struct Area {
  Square first;
  Square last;
};

class Builder {
 public:
  Builder(Board& board, Random& random)
      : board_(board),
        random_(random),
        leastSide_(std::min(board.width(), board.height()) < 15 ? 2 : 3) {}

  void divide(Area area) {
    const int width = area.last.x - area.first.x + 1;
    const int height = area.last.y - area.first.y + 1;
    const int longer = std::max(width, height);
    if (longer <= random_.between(2 * leastSide_, 3 * leastSide_)) return clear(area);

    const int margin = std::max(leastSide_, longer / 4);
    const int offset = random_.between(margin, longer - 1 - margin);
    const bool upright = width == height ? random_.percent(50) : width > height;
    const Area wall =
        upright ? Area{{area.first.x + offset, area.first.y}, {area.first.x + offset, area.last.y}}
                : Area{{area.first.x, area.first.y + offset}, {area.last.x, area.first.y + offset}};
    const Direction across = upright ? Direction::east : Direction::south;
    divide({area.first, wall.last + opposite(across)});
    divide({wall.first + across, area.last});
    openDoors(wall, across);
  }

  /// Opens a square of the border, where there is a room `inward` of it.
  Square openGate(int x, Direction inward) {
    Square gate;
    do {
      gate = {x, random_.between(1, board_.height() - 2)};
    } while (board_.isWall(gate + inward));
    board_.setWall(gate, false);
    return gate;
  }

 private:
  static void forEachSquare(Area area, auto visit) {
    for (int y = area.first.y; y <= area.last.y; ++y) {
      for (int x = area.first.x; x <= area.last.x; ++x) visit(Square{x, y});
    }
  }

  void clear(Area room) {
    forEachSquare(room, [&](Square square) { board_.setWall(square, false); });
  }

  /// There is always a place: a room has a corner at each end of the wall, on either side.
  void openDoors(Area wall, Direction across) {
    std::vector<Square> places;
    forEachSquare(wall, [&](Square square) {
      if (board_.isOpen(square + across) && board_.isOpen(square + opposite(across))) {
        places.push_back(square);
      }
    });
    const auto count = static_cast<int>(places.size());
    const int doors = 1 + count / doorSpacing;
    for (int door = 0; door < doors; ++door) {
      const int place = random_.between(count * door / doors, count * (door + 1) / doors - 1);
      board_.setWall(places[place], false);
    }
  }

  Board& board_;
  Random& random_;
  int leastSide_;
};

}  // namespace

Board roomsMaze(int width, int height, Random& random) {
  Board board = solidBoard(width, height);
  Builder builder(board, random);
  builder.divide({{1, 1}, {width - 2, height - 2}});
  board.start = builder.openGate(0, Direction::east);
  board.goal = builder.openGate(width - 1, Direction::west);
  return board;
}

}  // namespace cornice::maze
