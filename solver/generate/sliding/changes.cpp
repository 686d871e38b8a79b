#include "generate/sliding/changes.hpp"

#include <array>

#include "board/scatter.hpp"

namespace cornice::sliding {
namespace {

/// Each change works on a copy of the draft's board, and does nothing where it has no room.
class Changer {
 public:
  Board board;

  Changer(const Draft& draft, Random& random)
      : board(draft.board), legs_(draft.legs), random_(random) {}

  /// Stops the last throw, and puts the goal round the corner.
  void extendEnd() {
    const Leg& last = legs_.back();
    const Square corner = along(last.from, last.heading);
    const Direction onward = random_.percent(85) ? sideways(last.heading) : anyHeading();
    place(board.goal, along(corner, onward));
    put(corner + last.heading, true);
  }

  /// Adds a throw that ends where the stone now starts.
  void extendStart() {
    const Square corner = board.start;
    const Direction heading = sideways(legs_.front().heading);
    place(board.start, along(corner, opposite(heading)));
    put(corner + heading, true);
  }

  /// Puts the goal in line with some place where the stone rests or passes.
  void moveGoal() {
    const Square from = random_.percent(60) ? legs_.back().from : onRoute();
    place(board.goal, along(from, anyHeading()));
  }

  void moveStart() {
    const Square from = random_.percent(60) ? legs_.front().to : onRoute();
    place(board.start, along(from, anyHeading()));
  }

  /// Cuts off the solution, so that a longer one may take its place.
  void obstruct() { put(onRoute(), true); }

  /// Adds a block in line with a place where the stone rests, or one turn further on.
  void addDecoy() {
    Square from = random_.pick(legs_).from;
    Direction heading = anyHeading();
    for (int turns = random_.below(3); turns > 0; --turns) {
      from = lastOpen(from, heading);
      heading = sideways(heading);
    }
    put(along(from, heading), true);
  }

  void addBlock() { put(randomSquare(board, random_), true); }
  void removeBlock() { put(someBlock(), false); }

  void nudgeBlock() {
    const Square block = someBlock();
    put(block, false);
    put(block + anyHeading(), true);
  }

  /// Moves a throw to a parallel line, with the block that ends it and the one before.
  void shiftLeg() {
    const int index = random_.below(static_cast<int>(legs_.size()));
    const Leg& leg = legs_[index];
    const Direction aside = sideways(leg.heading);
    const Square shifted = random_.percent(50) ? leg.from + aside : along(leg.from, aside);
    const auto moved = [&](Square at) {
      return Square{at.x + shifted.x - leg.from.x, at.y + shifted.y - leg.from.y};
    };
    const auto moveBlockAfter = [&](const Leg& stopped) {
      put(stopped.to + stopped.heading, false);
      put(moved(stopped.to + stopped.heading), true);
    };
    index == 0 ? place(board.start, shifted) : moveBlockAfter(legs_[index - 1]);
    index + 1 == legs_.size() ? place(board.goal, moved(leg.to)) : moveBlockAfter(leg);
  }

 private:
  Direction anyHeading() { return random_.pick(directions); }
  Direction sideways(Direction heading) { return turned(heading, random_.percent(50) ? 1 : -1); }

  /// Short of the first block or the edge, unless the goal comes first.
  Square lastOpen(Square from, Direction heading) const {
    while (board.isOpen(from + heading)) {
      from = from + heading;
      if (from == board.goal) break;
    }
    return from;
  }

  static Square ahead(Square from, Direction heading, int squares) {
    const Square unit = Square{} + heading;
    return {from.x + unit.x * squares, from.y + unit.y * squares};
  }

  /// A square between `from` and the edge, or `from` itself if it is on that edge.
  Square along(Square from, Direction heading) {
    const std::array room{from.x, from.y, board.width() - 1 - from.x, board.height() - 1 - from.y};
    const int most = room[static_cast<int>(heading)];
    return most < 1 ? from : ahead(from, heading, random_.between(1, most));
  }

  Square onRoute() {
    const Leg& leg = random_.pick(legs_);
    return ahead(leg.from, leg.heading, random_.between(1, distance(leg.from, leg.to)));
  }

  /// A block of the first row that has any, counting from a random one.
  Square someBlock() {
    const Square from = randomSquare(board, random_);
    for (int row = 0; row < board.height(); ++row) {
      const int y = (from.y + row) % board.height();
      const auto isClear = [](std::uint64_t word) { return word == 0; };
      if (std::all_of(board.row(y), board.row(y) + board.wordsPerRow(), isClear)) continue;
      int x = from.x;
      while (!board.isWall({x, y})) x = (x + 1) % board.width();
      return {x, y};
    }
    return from;
  }

  bool isFree(Square at) const {
    return board.contains(at) && at != board.start && at != board.goal;
  }

  void put(Square at, bool block) {
    if (isFree(at)) board.setWall(at, block);
  }

  void place(Square& marker, Square at) {
    if (!isFree(at)) return;
    board.setSpecial(at, Special::plain);
    marker = at;
  }

  const std::vector<Leg>& legs_;
  Random& random_;
};

/// A change that is listed twice is twice as likely.
constexpr std::array changes{
    &Changer::extendEnd,   &Changer::extendStart, &Changer::moveGoal,   &Changer::moveStart,
    &Changer::obstruct,    &Changer::addDecoy,    &Changer::addDecoy,   &Changer::addBlock,
    &Changer::removeBlock, &Changer::removeBlock, &Changer::nudgeBlock, &Changer::shiftLeg,
    &Changer::shiftLeg,
};
constexpr std::array lengthenings{&Changer::extendEnd, &Changer::extendStart};

}  // namespace

Board firstBoard(int width, int height, Random& random) {
  Board board(width, height);
  board.start = randomSquare(board, random);
  do {
    board.goal = randomSquare(board, random);
    random.percent(50) ? board.goal.x = board.start.x : board.goal.y = board.start.y;
  } while (board.goal == board.start);
  return board;
}

Board changedBoard(const Draft& draft, bool wantsLonger, Random& random) {
  Changer changer(draft, random);
  if (wantsLonger && random.percent(40)) {
    (changer.*random.pick(lengthenings))();
  } else {
    do {
      (changer.*random.pick(changes))();
    } while (random.percent(35));
  }
  return std::move(changer.board);
}

}  // namespace cornice::sliding
