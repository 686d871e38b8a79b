#pragma once

#include <optional>
#include <vector>

#include "judge/hunt/traits.hpp"

namespace cornice::judge {

/// Finds out on which boards a program fails, from runs of one board each.
///
/// A trait that every failing board has is a suspect. Half of the boards are chosen to clear one:
/// they lack it, and are mostly failing boards that were turned, mirrored, padded, made square,
/// made smaller or changed in one square. If the trait was only a coincidence, such a board still
/// fails. A suspect that survives, and that tells failing boards from passing ones, is a clue.
class Survey {
 public:
  Survey(const Contest& contest, Random& random) : contest_(contest), random_(random) {}

  /// The first must be a failure. `counts` are those that have been wrong so far.
  void add(const Trial& trial, Counts counts);

  /// One that the contest allows, and that has not been tried. Empty if none came up this time.
  std::optional<Board> nextBoard(bool onlyToClear);

  bool hasSuspects() const;

  /// Adds a clue for each condition under which the program fails.
  void sayWhen(std::vector<Message>& clues) const;

 private:
  struct Sample {
    Board board;
    bool failed;
    std::vector<int> measures{};
  };

  /// Places in `allTraits`.
  using Traits = std::vector<std::size_t>;

  struct Explanation {
    std::size_t trait = 0;
    int passes = 0;
  };

  bool isSuspect(std::size_t trait) const;
  /// They take turns.
  std::optional<std::size_t> nextSuspect();
  /// How many passing boards lack the trait, and have all the `earlier` ones.
  int passesExplainedBy(std::size_t trait, const Traits& earlier) const;
  Explanation bestExplanation(const Traits& earlier) const;
  bool isNew(const Board& board) const;
  Board changed(Board board);
  Board anyBoard();

  const Contest& contest_;
  Random& random_;
  Counts counts_ = 0;
  std::vector<Sample> samples_;
  /// Places in `samples_`.
  std::vector<int> failures_;
  /// For each trait, its least measure on a failing board.
  std::vector<int> least_;
  std::size_t turn_ = 0;
  std::size_t lastSuspect_ = 0;
};

}  // namespace cornice::judge
