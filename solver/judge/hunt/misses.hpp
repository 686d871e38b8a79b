#pragma once

#include <span>
#include <vector>

#include "judge/hunt/trial.hpp"

namespace cornice::judge {

/// A bit for each count of a judge's line.
using Counts = unsigned;

/// What a program's wrong numbers have in common.
class Misses {
 public:
  explicit Misses(Rules rules);

  void add(const Trial& trial);

  /// The counts that have been wrong, or all while none has.
  Counts suspects() const { return wrong_ != 0 ? wrong_ : ~0U; }

  /// Adds a clue if some counts were always right.
  void sayWhichCounts(std::vector<Message>& clues) const;

  /// Adds a clue if they were always -1, or off by the same. Which way they were off tells less,
  /// and is said only `forWantOfBetter`.
  void sayHowFarOff(std::vector<Message>& clues, bool forWantOfBetter) const;

 private:
  struct Miss {
    int expected;
    int given;
  };

  void addCosts(const Trial& trial);

  std::span<const RouteKind> routes_;
  std::vector<Miss> misses_;
  Counts wrong_ = 0;
  int boards_ = 0;
  /// Failures that gave no numbers to compare.
  int others_ = 0;
  /// Some run has printed a count other than -1.
  bool counted_ = false;
};

}  // namespace cornice::judge
