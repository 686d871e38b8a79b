#include "generate/sliding_appeal.hpp"

#include <bit>

namespace cornice::sliding {
namespace {

/// A player looks about this many throws down a wrong line.
constexpr int foresight = 4;

bool isSideways(Direction a, Direction b) { return a != b && a != opposite(b); }

int countBlocks(const Board& board) {
  int blocks = 0;
  for (const std::uint64_t* word = board.row(0); word != board.row(board.height()); ++word) {
    blocks += std::popcount(*word);
  }
  return blocks;
}

/// Plays the solution, and from each of its positions the wrong lines that a player would try.
class Tour {
 public:
  /// Throws through a gap, other than straight on after breaking its block.
  int gapsUsed = 0;
  /// Positions where a wrong throw leaves the line of the last throw and the game goes on.
  int forks = 0;
  /// Those among them where the wrong line lasts as far as the player can see.
  int deepForks = 0;
  /// Blocks that stop the stone on the solution, and those that stop it only on wrong lines.
  int needed = 0;
  int decoys = 0;
  /// Such blocks that touch another, once for each neighbour.
  int crowding = 0;
  std::int64_t work = 0;

  Tour(Rules rules, const Draft& draft)
      : rules_(rules), board_(draft.board), rink_(draft.board), untouched_(draft.board) {
    for (const Leg& leg : draft.legs)
      needed += leg.to != board_.goal && touch(leg.to + leg.heading);
    const Leg* previous = nullptr;
    for (const Leg& leg : draft.legs) {
      tryWrongThrows(leg, previous);
      gapsUsed += crossesGap(leg, previous);
      const Step step = throwFrom(leg.from, leg.heading);
      if (step.broken) rink_.setWall(*step.broken, false);
      previous = &leg;
    }
  }

 private:
  Step throwFrom(Square from, Direction heading) {
    const Step step = throwUnder(rules_, rink_, from, heading);
    work += 8 + distance(from, step.to);
    return step;
  }

  /// True the first time that the stone meets a block there.
  bool touch(Square block) {
    if (!board_.contains(block) || !untouched_.isWall(block)) return false;
    untouched_.setWall(block, false);
    for (const Direction side : directions) {
      crowding += board_.contains(block + side) && board_.isWall(block + side);
    }
    return true;
  }

  bool crossesGap(const Leg& leg, const Leg* previous) const {
    Square at = leg.from;
    if (previous != nullptr && previous->heading == leg.heading) at = at + leg.heading;
    while (at != leg.to) {
      at = at + leg.heading;
      if (board_.isWall(at)) return true;
    }
    return false;
  }

  void tryWrongThrows(const Leg& leg, const Leg* previous) {
    int longest = 0;
    for (const Direction heading : directions) {
      // On ice, going back the way one came fools nobody.
      const bool undoes =
          rules_ == Rules::ice && previous != nullptr && heading == opposite(previous->heading);
      if (heading == leg.heading || undoes) continue;
      longest = std::max(longest, follow(leg.from, heading, foresight));
    }
    forks += longest >= 2;
    deepForks += longest == foresight;
  }

  /// For how many throws, up to `most`, a line that turns at each block goes on.
  int follow(Square from, Direction heading, int most) {
    const Step step = throwFrom(from, heading);
    if (step.landing != Landing::rests) return 0;
    decoys += touch(step.to + heading);
    if (most == 1) return 1;
    if (step.broken) rink_.setWall(*step.broken, false);
    const int left = follow(step.to, turned(heading, -1), most - 1);
    const int right = follow(step.to, turned(heading, 1), most - 1);
    if (step.broken) rink_.setWall(*step.broken);
    return 1 + std::max(left, right);
  }

  Rules rules_;
  const Board& board_;
  Board rink_;
  Board untouched_;
};

/// Corners and long slides are good; hammering along a line and hugging the edge are not.
int shapeAppeal(const Draft& draft) {
  const Board& board = draft.board;
  const int longSlide = std::max(3, (board.width() + board.height()) / 5);
  int total = 0;
  int inLine = 0;
  for (int index = 0; index < draft.par(); ++index) {
    const Leg& leg = draft.legs[index];
    const int length = distance(leg.from, leg.to);
    total += 10 * std::min(length, longSlide) / longSlide - (length == 1 ? 4 : 0);
    if (!board.contains(leg.to + leg.heading)) total -= 6;
    if (index == 0) continue;
    const Direction before = draft.legs[index - 1].heading;
    inLine = isSideways(before, leg.heading) ? 0 : inLine + 1;
    total += inLine == 0 ? 10 : -12 * (std::min(inLine, 3) - 1) - (before == leg.heading ? 4 : 0);
  }
  return total;
}

/// The solution should range over the board, and the start should not sit beside the goal.
int spreadAppeal(const Draft& draft) {
  const Board& board = draft.board;
  Square least = board.start;
  Square most = board.start;
  for (const Leg& leg : draft.legs) {
    least = {std::min(least.x, leg.to.x), std::min(least.y, leg.to.y)};
    most = {std::max(most.x, leg.to.x), std::max(most.y, leg.to.y)};
  }
  const int across = board.width() + board.height();
  const int apart = std::min(distance(board.start, board.goal), across / 3);
  return (60 * distance(least, most) + 60 * apart) / across;
}

}  // namespace

int appeal(Rules rules, const Draft& draft, Budget& budget) {
  const Board& board = draft.board;
  const Tour tour(rules, draft);
  budget.spend(tour.work + 4 * static_cast<std::int64_t>(board.wordsPerRow()) * board.height());

  const int par = draft.par();
  const int room = board.width() * board.height() / 6 - tour.needed;
  const int decoys = std::min(tour.decoys, std::clamp(room, par / 2, 3 * par / 2));
  const int clutter = countBlocks(board) - tour.needed - decoys;
  return shapeAppeal(draft) + spreadAppeal(draft) + 20 * std::min(tour.gapsUsed, (par + 2) / 3) +
         7 * tour.forks + 4 * tour.deepForks + 3 * decoys - 5 * clutter - 2 * tour.crowding;
}

}  // namespace cornice::sliding
