#pragma once

#include <algorithm>
#include <cstdint>

#include "generate/sliding/draft.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"

namespace cornice::sliding {

/// What a player meets on a draft.
struct TourFindings {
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
};

/// Plays the solution, and from each of its positions the wrong lines that a player would try.
/// It is a template so that the step is inlined. If `backUndoes`, a throw back the way the stone
/// came fools nobody.
template <auto throwStone, bool backUndoes>
class Tour : public TourFindings {
 public:
  Tour(Rules rules, const Draft& draft)
      : board_(draft.board), position_(ruleSetOf(rules), draft.board), untouched_(draft.board) {
    for (const Leg& leg : draft.legs)
      needed += leg.to != board_.goal && touch(leg.to + leg.heading);
    const Leg* previous = nullptr;
    for (const Leg& leg : draft.legs) {
      // A special square may have ended the last leg short of a block.
      position_.goTo(leg.from, position_.held());
      tryWrongThrows(leg, previous);
      gapsUsed += crossesGap(leg, previous);
      position_.apply(tryThrow(leg.heading));
      previous = &leg;
    }
  }

 private:
  Step tryThrow(Direction heading) {
    const Step step = throwStone(position_.board(), position_.stone(), heading);
    work += 8 + distance(position_.stone(), step.to);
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
    if (leg.from == leg.to) return false;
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
      const bool undoes =
          backUndoes && previous != nullptr && heading == opposite(previous->heading);
      if (heading == leg.heading || undoes) continue;
      longest = std::max(longest, follow(heading, foresight));
    }
    forks += longest >= 2;
    deepForks += longest == foresight;
  }

  /// For how many throws, up to `most`, a line that turns at each block goes on.
  int follow(Direction heading, int most) {
    const Step step = tryThrow(heading);
    if (step.landing != Landing::rests) return 0;
    decoys += touch(step.to + heading);
    if (most == 1) return 1;
    const Square from = position_.stone();
    position_.apply(step);
    const int left = follow(turned(heading, -1), most - 1);
    const int right = follow(turned(heading, 1), most - 1);
    position_.takeBack(step, from);
    return 1 + std::max(left, right);
  }

  /// A player looks about this many throws down a wrong line.
  static constexpr int foresight = 4;

  const Board& board_;
  Position position_;
  Board untouched_;
};

}  // namespace cornice::sliding
