#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/board.hpp"

namespace cornice::curling {

/// Stands for "no number of throws". It is above any game's length, and fits 16 bits with room.
inline constexpr int never = 15000;

/// Lower bounds on the throws to the goal, from a looser game on the unbroken board. After a
/// throw there, play goes on either from where the stone rests, or through the block just broken:
/// straight on at once, backward after one idle throw, or sideways after two. A real throw ends
/// just as one from the last gap that it crosses, so no real game is shorter.
///
/// The bounds are found backward from the goal, a throw at a time and a row to a word.
class Bound {
 public:
  explicit Bound(const Board& board);

  /// Settles every bound of up to `throws`. The others read as one more than the last settled.
  void settle(int throws);

  /// The bound for the whole game, settling as much as that takes.
  int fromStart();

  /// For games that go on by leaving `square` with that heading and cross no gap in that throw,
  /// which is counted, nor any of today's gaps later.
  int leaving(Square square, Direction heading) const {
    int throws = 0;
    for (int digit = digitCount_ - 1; digit >= 0; --digit) {
      const Row row = digits_[(digit * 4 + static_cast<int>(heading)) * height_ + square.y];
      throws = throws * 2 + static_cast<int>(row >> square.x & 1);
    }
    return throws < unreachable_ ? throws : never;
  }

  /// The stone stops only before a block, so it never enters the outermost rows and columns that
  /// hold a block or the start. It can only stay in them.
  bool canEnterRow(int y) const { return (innerRows_ >> y & 1) != 0; }
  bool canEnterColumn(int x) const { return (innerColumns_ >> x & 1) != 0; }

 private:
  using Row = std::uint64_t;

  void addThrow();
  void countUnsettled();
  Row* layer(int index) { return layers_.data() + index * (height_ + 2) + 1; }

  Square start_;
  int height_;
  Row inside_;
  Row innerRows_ = 0;
  Row innerColumns_ = 0;
  int settled_ = 0;
  int lastGrowth_ = 0;
  int unreachable_ = never;
  /// Sets of squares, each with an empty row above and below.
  std::vector<Row> layers_;
  /// The bounds in binary: a set of squares for each digit and heading.
  std::vector<Row> digits_;
  int digitCount_ = 0;
};

}  // namespace cornice::curling
