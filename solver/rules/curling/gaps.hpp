#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "rules/curling/bound.hpp"

namespace cornice::curling {

/// The squares where the line of play has broken blocks. `Bound` knows only the unbroken board, so
/// these give the bound for games that cross one of them again. Eight are weighed at a time.
class Gaps {
 public:
  void push(Square gap, const Bound& bound) {
    if (count_ == groups_.size() * lanes) groups_.emplace_back();
    Group& group = groups_[count_ / lanes];
    const Lanes lane = laneOf(count_++);
    const auto put = [&](Lanes& into, int value) { into = (into & ~lane) | (all(value) & lane); };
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
    const Lanes x = all(stone.x);
    const Lanes y = all(stone.y);
    Lanes best = all(never);
    for (unsigned first = 0; first < count_; first += lanes) {
      const Group& group = groups_[first / lanes];
      const auto& [west, north, east, south] = group.across;
      // A comparison gives -1 where it holds.
      const Lanes level =
          least(west + (x > group.x), east + (x < group.x)) + ((y != group.y) & group.toRow);
      const Lanes upright =
          least(north + (y > group.y), south + (y < group.y)) + ((x != group.x) & group.toColumn);
      const Lanes unused = laneNumbers >= all(static_cast<int>(count_ - first));
      best = least(best, (least(level, upright) + 1) | (unused & 0x7fff));
    }
    best = least(best, __builtin_shufflevector(best, best, 4, 5, 6, 7, 0, 1, 2, 3));
    best = least(best, __builtin_shufflevector(best, best, 2, 3, 0, 1, 4, 5, 6, 7));
    return std::min(best[0], best[1]);
  }

 private:
  using Lanes = std::int16_t __attribute__((vector_size(16)));
  static constexpr unsigned lanes = 8;
  static constexpr Lanes laneNumbers{0, 1, 2, 3, 4, 5, 6, 7};

  struct Group {
    Lanes x;
    Lanes y;
    /// The throws that it takes to come into line.
    Lanes toRow;
    Lanes toColumn;
    std::array<Lanes, 4> across;
  };

  static Lanes all(int value) { return Lanes{} + static_cast<std::int16_t>(value); }
  static Lanes laneOf(unsigned index) {
    return laneNumbers == all(static_cast<int>(index % lanes));
  }
  static Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }

  std::vector<Group> groups_;
  unsigned count_ = 0;
};

}  // namespace cornice::curling
