#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "board/squares.hpp"
#include "rules/rule_set.hpp"
#include "textbook/recording.hpp"
#include "textbook/trace.hpp"

namespace cornice::textbook {

/// Enough for a breadth-first search of any maze of 1024 x 1024.
inline constexpr int mostEventsRecorded = 6'000'000;

/// Learn records a small board again at each edit, so its cap is lower.
inline int mostEventsShown(const Board& board) {
  constexpr int eventsPerSquare = 6;
  constexpr int fewest = 500'000;
  return std::clamp(eventsPerSquare * areaOf(board), fewest, mostEventsRecorded);
}

constexpr std::string_view nameOf(SearchKind kind) {
  constexpr std::array<std::string_view, 6> names{"bfs",    "dfs",   "iddfs",
                                                  "greedy", "astar", "bidirectional"};
  return names[static_cast<int>(kind)];
}

std::vector<SearchKind> searchesOf(const RuleSet& rules);

Result<void> checkSearch(const RuleSet& rules, SearchKind kind);

/// `kind` has passed `checkSearch`. It stops within a few events of `mostEvents`.
Recording record(const RuleSet& rules, const Puzzle& puzzle, SearchKind kind, int mostEvents);

}  // namespace cornice::textbook
