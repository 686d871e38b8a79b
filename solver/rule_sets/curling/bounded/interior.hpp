#pragma once

#include <bit>
#include <cstdint>

#include "board/board.hpp"

namespace cornice::curling {

/// The rows and columns that the stone can enter, as bit masks. It stops only before a block, so
/// it may stay in the outermost line that holds anything, but it never comes into it.
struct Interior {
  std::uint64_t rows;
  std::uint64_t columns;

  explicit Interior(const Board& board)
      : rows(bit(board.start.y) | bit(board.goal.y)),
        columns(bit(board.start.x) | bit(board.goal.x)) {
    for (int y = 0; y < board.height(); ++y) {
      rows |= std::uint64_t{*board.row(y) != 0} << y;
      columns |= *board.row(y);
    }
    rows = between(rows);
    columns = between(columns);
  }

  bool hasRow(int y) const { return (rows & bit(y)) != 0; }
  bool hasColumn(int x) const { return (columns & bit(x)) != 0; }

 private:
  static std::uint64_t bit(int at) { return std::uint64_t{1} << at; }

  /// The bits above the lowest that is set and below the highest.
  static std::uint64_t between(std::uint64_t bits) {
    return (std::bit_floor(bits) - 1) & ~(bits ^ (bits - 1));
  }
};

}  // namespace cornice::curling
