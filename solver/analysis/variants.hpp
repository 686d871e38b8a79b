#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "rules/position.hpp"

namespace cornice::analysis {

/// Solves many variants of one puzzle under a single `Effort`. Work is counted in searches and in
/// their reports, so it is the same on every platform.
class Variants {
 public:
  /// The variant in hand.
  Puzzle puzzle;
  const RuleSet& rules;
  /// A search that makes this many reports is stopped, and the next may still run.
  std::int64_t patience = std::numeric_limits<std::int64_t>::max();

  Variants(const Puzzle& original, const Effort& effort);
  Variants(const Variants&) = delete;

  /// Makes a square a wall, or a wall what it was at first, or else a plain square.
  void toggle(Square square);

  /// The shortest route. Rules that have a limit look no further than `mostMoves`.
  Route solve(std::optional<int> mostMoves = {});

  /// The same for the game that is left in that position.
  Route solveFrom(const Position& position, int mostMoves);

  /// For the rule set's work that is no search, and that only the caller may stop.
  const Effort& patientEffort() const { return patientEffort_; }

  /// Whether only one route has the best count, `par`. Empty if stopped.
  std::optional<bool> isUnique(int par);

  /// Counts work that is no search, in squares looked at. False once the caller has said to stop.
  bool goesOn(int squares);

  /// The caller has said to stop.
  bool stopped() const { return stopped_; }

  std::int64_t searches() const { return searches_; }
  std::int64_t reports() const { return reports_; }

 private:
  bool beginSearch();

  const Effort& effort_;
  const Board original_;
  Effort eachSearch_;
  Effort patientEffort_;
  std::int64_t searches_ = 0;
  std::int64_t reports_ = 0;
  std::int64_t reportsBefore_ = 0;
  int untilAsking_;
  bool stopped_ = false;
};

}  // namespace cornice::analysis
