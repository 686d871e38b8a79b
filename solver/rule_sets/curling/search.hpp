#pragma once

#include <cstdint>
#include <optional>

#include "board/board.hpp"
#include "board/effort.hpp"
#include "board/route.hpp"

namespace cornice::curling {

struct Searched {
  Route route;
  /// The positions whose throws were tried. Equal on every platform.
  std::uint64_t positions = 0;
};

/// The fewest throws, and the work that it took to find them. The board is at most 64 x 64.
Searched search(const Board& board, std::optional<int> maxThrows, const Effort& effort = {});

inline Route fewestThrows(const Board& board, std::optional<int> maxThrows,
                          const Effort& effort = {}) {
  return search(board, maxThrows, effort).route;
}

/// The number of optimal solutions, given that they take `throws`; at most `cap`. Empty if stopped.
std::optional<int> countSolutions(const Board& board, int throws, int cap,
                                  const Effort& effort = {});

}  // namespace cornice::curling
