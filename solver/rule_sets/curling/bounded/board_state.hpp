#pragma once

#include <algorithm>
#include <cstdint>

#include "rule_sets/curling/bounded/bound.hpp"
#include "rule_sets/curling/bounded/gaps.hpp"
#include "rule_sets/curling/bounded/rink.hpp"
#include "support/random.hpp"

namespace cornice::curling {

/// A square in two bytes, for tables.
struct Spot {
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  Spot() = default;
  Spot(Square square) : x(square.x), y(square.y) {}
  operator Square() const { return {x, y}; }
  friend bool operator==(Spot, Spot) = default;
};

/// A hash of a position is the sum of one of these for each gap, and another for the stone.
inline std::uint64_t gapHash(Spot gap) { return Random(gap.y * 64 + gap.x).next(); }
inline std::uint64_t stoneHash(Spot stone) { return Random(4096 + stone.y * 64 + stone.x).next(); }

/// The board as a line of play has left it, with the bounds that hold there.
struct BoardState {
  Rink rink;
  const Bound& bound;
  Gaps gaps{};

  void breakBlock(Square block) {
    rink.toggle(block);
    gaps.push(block, bound);
  }

  /// In the reverse order of breaking.
  void restore(Square block) {
    rink.toggle(block);
    gaps.pop();
  }

  /// A lower bound on the throws to win, starting with one that would bring the stone to rest
  /// there. `never` or more if it cannot win.
  int throwsVia(Direction heading, Square stone) const {
    return std::min(bound.across(stone, heading), 1 + gaps.throwsFrom(stone));
  }
};

}  // namespace cornice::curling
