#pragma once

#include <algorithm>

#include "board/squares.hpp"
#include "textbook/search.hpp"

namespace cornice::textbook {

/// Enough for a breadth-first search of any maze of 1024 x 1024.
inline constexpr int mostEventsRecorded = 6'000'000;

/// Learn records a small board again at each edit, so its cap is lower.
inline int mostEventsShown(const Board& board) {
  constexpr int eventsPerSquare = 6;
  constexpr int fewest = 500'000;
  return std::clamp(eventsPerSquare * areaOf(board), fewest, mostEventsRecorded);
}

/// `search` has passed `checkSearch`. It stops within a few events of `mostEvents`.
Recording record(const RuleSet& rules, const Puzzle& puzzle, const Search& search, int mostEvents);

}  // namespace cornice::textbook
