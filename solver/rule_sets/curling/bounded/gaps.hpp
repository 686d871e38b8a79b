#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "rule_sets/curling/bounded/bound.hpp"

namespace cornice::curling {

/// The squares where the line of play has broken blocks. `Bound` knows only the unbroken board, so
/// these give the bound for games that cross one of them again. Eight are weighed at a time.
class Gaps {
 public:
  void push(Square gap, const Bound& bound) {
    if (count_ == groups_.size() * slots) groups_.emplace_back();
    Group& group = groups_[count_ / slots];
    const Slots slot = slotOf(count_++);
    const auto put = [&](Slots& into, int value) { into = (into & ~slot) | (all(value) & slot); };
    put(group.x, gap.x);
    put(group.y, gap.y);
    put(group.toRow, bound.interior().hasRow(gap.y) ? 1 : never);
    put(group.toColumn, bound.interior().hasColumn(gap.x) ? 1 : never);
    for (const Direction heading : directions) {
      put(group.across[static_cast<int>(heading)], bound.across(gap, heading));
    }
  }

  void pop() { --count_; }

  /// To cross a gap eastward, the stone must be in its row and west of it. A throw mends at most
  /// one of the two.
  int throwsFrom(Square stone) const {
    const Slots x = all(stone.x);
    const Slots y = all(stone.y);
    Slots best = all(never);
    for (unsigned first = 0; first < count_; first += slots) {
      const Group& group = groups_[first / slots];
      const auto& [west, north, east, south] = group.across;
      // A comparison gives -1 where it holds.
      const Slots level =
          least(west + (x > group.x), east + (x < group.x)) + ((y != group.y) & group.toRow);
      const Slots upright =
          least(north + (y > group.y), south + (y < group.y)) + ((x != group.x) & group.toColumn);
      const Slots unused = slotNumbers >= all(static_cast<int>(count_ - first));
      best = least(best, (least(level, upright) + 1) | (unused & 0x7fff));
    }
    best = least(best, __builtin_shufflevector(best, best, 4, 5, 6, 7, 0, 1, 2, 3));
    best = least(best, __builtin_shufflevector(best, best, 2, 3, 0, 1, 4, 5, 6, 7));
    return std::min(best[0], best[1]);
  }

 private:
  using Slots = std::int16_t __attribute__((vector_size(16)));
  static constexpr unsigned slots = 8;
  static constexpr Slots slotNumbers{0, 1, 2, 3, 4, 5, 6, 7};

  struct Group {
    Slots x;
    Slots y;
    /// The throws that it takes to come into line.
    Slots toRow;
    Slots toColumn;
    std::array<Slots, 4> across;
  };

  static Slots all(int value) { return Slots{} + static_cast<std::int16_t>(value); }
  static Slots slotOf(unsigned index) {
    return slotNumbers == all(static_cast<int>(index % slots));
  }
  static Slots least(Slots a, Slots b) { return a < b ? a : b; }

  std::vector<Group> groups_;
  unsigned count_ = 0;
};

}  // namespace cornice::curling
