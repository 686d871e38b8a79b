#pragma once

#include <cstdint>
#include <optional>

#include "board/limits.hpp"
#include "judge/flawed_solver.hpp"

namespace cornice::curling {

/// How a curling program departs from the textbook search. By default it is right.
struct Flaws {
  /// What the start is to a stone that comes back to it.
  enum class Start : std::uint8_t { open, endsThrow, block };

  enum class Marks : std::uint8_t {
    none,
    onRoute,         ///< Cleared on backtracking.
    onEntry,         ///< Set for good by a call that the limit lets run.
    onLanding,       ///< Set for good before the call.
    exceptStart,     ///< The same, but the start has none at first.
    byFewestThrows,  ///< A square is entered again only with fewer throws.
  };

  /// What stays from the boards before.
  enum class Leftover : std::uint8_t {
    nothing,
    best,
    blocks,
    pastEdge,      ///< The squares of a larger board, on which the stone plays.
    justPastEdge,  ///< The same, seen only by the test that follows a slide.
  };

  /// When the best answer so far ends a line of play.
  enum class Pruning : std::uint8_t { cannotBeat, cannotEqual, never };

  bool swapsSides = false;
  std::optional<int> limit = contestThrowLimit;
  bool throwsAtTouching = false;
  bool keepsBlock = false;
  bool neverRestores = false;
  bool stopsOnBlock = false;
  bool passesGoal = false;
  bool edgeStops = false;
  Start start = Start::open;
  Marks marks = Marks::none;
  bool takesFirst = false;
  bool keepsLast = false;
  Leftover leftover = Leftover::nothing;

  // Habits. They do no harm alone, but change what some flaws print.
  judge::Order order = directions;
  Pruning pruning = Pruning::cannotBeat;
  bool returnsOnGoal = true;
  /// One throw past the limit is played before the limit is tested.
  bool testsLimitLate = false;
  bool breadthFirst = false;
};

judge::FlawedSolver flawedSolver(const Flaws& flaws);

}  // namespace cornice::curling
