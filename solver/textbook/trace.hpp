#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../board/route.hpp"

namespace cornice {

/// The searches that a course teaches. `dijkstra` and `astar` find a cheapest route, and the others
/// but `dfs` and `greedy` one of the fewest moves.
enum class SearchKind : std::uint8_t { bfs, dfs, iddfs, greedy, astar, bidirectional, dijkstra };

/// A distance to the goal, in the puzzle's unit of cost and rounded down.
enum class Estimate : std::uint8_t { none, manhattan, chebyshev, octile, euclid };

/// Which of several entries of equal priority leaves a heap first.
enum class Ties : std::uint8_t {
  nearest,  ///< The one with the least estimate, and of those the newest.
  oldest,
  newest,
};

struct TraceOptions {
  static constexpr int heaviestWeight = 100;

  /// The four straight moves, in the order tried. Any diagonals follow in the same order, each 45
  /// degrees clockwise from its straight move.
  std::string order = "WNES";
  /// For `greedy` and `astar`. Without one, they use one that is never too high.
  std::optional<Estimate> estimate{};
  /// `astar` multiplies the estimate by it. From 0 to `heaviestWeight`.
  double weight = 1;
  /// Without a rule, ties go as with `Ties::nearest`.
  std::optional<Ties> ties{};
};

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
  /// Of the `moves`. Outside terrain each costs 1.
  std::optional<int> cost{};
};

}  // namespace cornice
