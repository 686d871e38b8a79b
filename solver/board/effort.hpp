#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "route.hpp"

namespace cornice {

/// What a running search has proved so far.
struct Progress {
  int atLeast = 0;
  /// The length of the best route found, if there is one.
  std::optional<int> best{};
  /// The positions searched. Equal on every platform, so it can serve as a budget.
  std::uint64_t positions = 0;
};

/// How much a search may spend.
struct Effort {
  /// Called every few milliseconds of a long search. Returning false stops it.
  std::function<bool(const Progress&)> keepGoing{};
  /// Caps the curling search, the only one that grows as it runs. At the cap it goes on more
  /// slowly, and does not stop. The others need a few bytes a position, or at most 4 MiB.
  std::size_t memoryBytes = std::size_t{256} << 20;
  /// The routes that `solve` spends anything on. Empty means all that the rules have.
  std::vector<RouteKind> routes{};
};

}  // namespace cornice
