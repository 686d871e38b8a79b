#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "../board/route.hpp"

namespace cornice {

/// The searches that a course teaches. `astar` finds a cheapest route, and the others but `dfs` and
/// `greedy` one of the fewest moves.
enum class SearchKind : std::uint8_t { bfs, dfs, iddfs, greedy, astar, bidirectional };

/// A position is expanded: its moves are about to be tried.
struct TraceStep {
  Square square{};
  /// The moves that led there.
  int depth = 0;
  /// The positions in the queue, stack or heap at that moment.
  int frontier = 0;

  friend bool operator==(const TraceStep&, const TraceStep&) = default;
};

struct Trace {
  static constexpr int mostStepsListed = 100'000;

  /// Empty where no route was found.
  std::optional<Moves> moves{};
  int expanded = 0;
  /// The first `mostStepsListed` positions expanded, in order.
  std::vector<TraceStep> steps{};
  /// There was more than `steps` holds. If there are no `moves`, the search may have given up.
  bool capped = false;
};

}  // namespace cornice
