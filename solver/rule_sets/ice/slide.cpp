#include "rule_sets/ice/slide.hpp"

#include <bit>

namespace cornice::ice {
namespace {

/// A stone in motion. What it does next depends on nothing else.
struct Motion {
  Square at;
  Direction heading;
  Held held;

  friend bool operator==(const Motion&, const Motion&) = default;
};

/// Tells when a motion recurs, by comparing each with the latest whose number is a power of 2.
class LoopWatch {
 public:
  bool recurs(const Motion& motion) {
    if (count_ > 0 && motion == kept_) return true;
    if (std::has_single_bit(++count_)) kept_ = motion;
    return false;
  }

 private:
  Motion kept_{};
  unsigned count_ = 0;
};

}  // namespace

Step slideOverSpecials(const Position& position, Direction heading, Legs* bentLegs) {
  const Board& board = position.board();
  if (!board.hasSpecials()) return slide(board, position.stone(), heading);

  Motion stone{position.stone(), heading, position.held()};
  Square legStart = stone.at;
  LoopWatch watch;
  Step step;
  while (position.isPassable(stone.at + stone.heading, stone.held)) {
    stone.at = stone.at + stone.heading;
    stone.held |= position.itemAt(stone.at);
    ++step.passed;
    step.landing = position.wins(stone.at, stone.held) ? Landing::arrives : Landing::rests;
    const SpecialKind& kind = kindOf(board.specialAt(stone.at));
    if (step.landing == Landing::arrives || kind.effect == Effect::rough) break;

    const Motion before = stone;
    if (kind.effect == Effect::arrow) stone.heading = kind.heading();
    if (kind.effect == Effect::portal) stone.at = position.census().twinOf(kind, stone.at);
    if (stone == before) continue;
    if (bentLegs != nullptr) bentLegs->push_back({legStart, before.heading, before.at});
    legStart = stone.at;
    if (watch.recurs(stone)) {
      step.landing = Landing::endless;
      break;
    }
  }
  if (bentLegs != nullptr && !bentLegs->empty()) {
    bentLegs->push_back({legStart, stone.heading, stone.at});
  }
  step.to = stone.at;
  step.taken = stone.held & ~position.held();
  return step;
}

}  // namespace cornice::ice
