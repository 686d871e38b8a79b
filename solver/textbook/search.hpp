#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "rules/rule_set.hpp"
#include "textbook/recording.hpp"
#include "textbook/trace.hpp"

namespace cornice::textbook {

/// A student's choice among entries that tie.
struct Pick {
  /// The events before the entry leaves the heap.
  int step;
  int entry;
};

/// A search, with all that has been chosen for it.
struct Search {
  SearchKind kind;
  TraceOptions options{};
  /// One that names no tied entry is ignored.
  std::vector<Pick> picks{};

  bool usesStack() const { return kind == SearchKind::dfs || kind == SearchKind::iddfs; }
  bool usesEstimate() const { return kind == SearchKind::greedy || kind == SearchKind::astar; }
  bool usesHeap() const { return usesEstimate() || kind == SearchKind::dijkstra; }

  /// The least leaves a heap first.
  int priorityOf(const Entry& entry) const {
    return (kind == SearchKind::greedy ? 0 : entry.cost) + entry.estimate;
  }

  /// Whether nothing but the lack of a rule for ties puts one before the other.
  bool leavesOpen(const Entry& a, const Entry& b) const {
    const bool bothHopeless = a.estimate == hopeless && b.estimate == hopeless;
    return usesHeap() && !options.ties && (bothHopeless || priorityOf(a) == priorityOf(b));
  }
};

constexpr std::string_view nameOf(SearchKind kind) {
  constexpr std::array<std::string_view, 7> names{"bfs",   "dfs",           "iddfs",   "greedy",
                                                  "astar", "bidirectional", "dijkstra"};
  return names[static_cast<int>(kind)];
}

/// In the order in which a course meets them.
std::vector<SearchKind> searchesOf(const RuleSet& rules);

Result<void> checkSearch(const RuleSet& rules, const Search& search);

/// Every move that the puzzle has, in the order in which the search tries them.
Moves headingsOf(const RuleSet& rules, const Puzzle& puzzle, const Search& search);

/// Row by row, the search's h. Empty for a search that has none.
std::vector<int> estimatesOf(const RuleSet& rules, const Puzzle& puzzle, const Search& search);

}  // namespace cornice::textbook
