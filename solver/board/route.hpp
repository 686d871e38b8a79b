#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "direction.hpp"

namespace cornice {

enum class Outcome : std::uint8_t {
  solved,      ///< The route arrives. A search has also proved it shortest.
  impossible,  ///< Proved: no route arrives, whatever the limit.
  overLimit,   ///< Proved: no route arrives within the throw limit.
  loops,       ///< A wall follower that never arrives.
  stopped,     ///< `Effort::keepGoing` ended the search, or it was not asked for.
};

using Moves = std::vector<Direction>;

struct Route {
  Outcome outcome = Outcome::impossible;
  /// The route if solved, the walk until it repeats if it loops, and if stopped the best route
  /// known, if any.
  Moves moves{};
  /// If solved, the answer: squares visited in a maze, the cost in terrain, or else throws or
  /// slides.
  int count = 0;
  /// If stopped, a proved lower bound on the answer.
  int atLeast = 0;

  friend bool operator==(const Route&, const Route&) = default;
};

/// The routes of a `Solution`.
enum class RouteKind : std::uint8_t { shortest, left, right };

struct Solution {
  Route shortest{};
  /// The two wall followers; mazes only.
  std::optional<Route> left{};
  std::optional<Route> right{};

  friend bool operator==(const Solution&, const Solution&) = default;
};

}  // namespace cornice
