#pragma once

#include <cstdint>
#include <string_view>

#include "cornice.hpp"

namespace cornice::test {

struct Comparison {
  /// What differs. Empty if nothing does.
  std::string_view fault{};
  /// The plain solver ran to the end. If not, the two were compared as far as it went.
  bool settled = true;
  /// The plain solver's answer, or 0.
  int answer = 0;
  /// What the tuned curling search tried, with no limit.
  std::uint64_t positions = 0;
};

/// Holds the tuned solvers against the plain ones. Curling is tried under the puzzle's limit, under
/// none, and on either side of its answer; the plain search gives up past `plainThrows`.
Comparison compareSolvers(const Puzzle& puzzle, std::int64_t plainThrows);

}  // namespace cornice::test
