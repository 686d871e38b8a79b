#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "board/board.hpp"
#include "board/limits.hpp"

namespace cornice::curling {

/// The blocks of a game in progress as a bit mask for each row and column, so that a throw is one
/// bit scan. The goal is in the masks too, because it also ends a slide.
class Rink {
 public:
  explicit Rink(const Board& board) : goal_(board.goal) {
    for (int y = 0; y < board.height(); ++y) {
      rows_[y] = *board.row(y);
      for (std::uint64_t left = rows_[y]; left != 0; left &= left - 1) {
        columns_[std::countr_zero(left)] |= bit(y);
      }
    }
    toggle(goal_);
  }

  bool stands(Square block) const { return (rows_[block.y] & bit(block.x)) != 0; }

  /// Breaks a block, or puts it back.
  void toggle(Square block) {
    rows_[block.y] ^= bit(block.x);
    columns_[block.x] ^= bit(block.y);
  }

  /// Calls `arrives(heading)` or `rests(heading, stone, block)` for each throw that is allowed and
  /// stays on the board, in the order of `directions`.
  void forEachThrow(Square from, const auto& arrives, const auto& rests) const {
    const auto hit = [&](Direction heading, Square end) __attribute__((always_inline)) {
      const Square stone = end + opposite(heading);
      if (end == goal_) {
        arrives(heading);
      } else if (stone != from) {
        rests(heading, stone, end);
      }
    };
    const auto [x, y] = from;
    if (const auto ahead = rows_[y] & (bit(x) - 1)) hit(Direction::west, {highest(ahead), y});
    if (const auto ahead = columns_[x] & (bit(y) - 1)) hit(Direction::north, {x, highest(ahead)});
    if (const auto ahead = rows_[y] >> x) hit(Direction::east, {x + std::countr_zero(ahead), y});
    if (const auto ahead = columns_[x] >> y)
      hit(Direction::south, {x, y + std::countr_zero(ahead)});
  }

 private:
  static std::uint64_t bit(int at) { return std::uint64_t{1} << at; }
  static int highest(std::uint64_t bits) { return 63 - std::countl_zero(bits); }

  Square goal_;
  std::array<std::uint64_t, maxCurlingSide> rows_{};
  std::array<std::uint64_t, maxCurlingSide> columns_{};
};

}  // namespace cornice::curling
