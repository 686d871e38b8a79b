#pragma once

// What a board and its right routes can have that a mistake depends on.

#include <cstdint>
#include <vector>

#include "judge/hunt/misses.hpp"
#include "support/phrase.hpp"

namespace cornice::judge {

/// A measure of a board. One that holds or does not is 1 or 0.
struct Trait {
  /// The clue. Its one argument, if it has one, is the sides, the headings or the least measure.
  const Wording* wording;
  /// In percent: how many of the boards that have it must fail, before it is taken for the cause.
  std::uint8_t leastFailing;
  /// Any failure needs a board of some size, so a threshold below this says nothing.
  std::uint8_t leastTelling = 1;
  /// For a trait of sides or headings, a bit for each `Direction` that counts.
  std::uint8_t ways = 0;

  /// That the program fails only where the measure is at least `least`, and where to look.
  Message clue(int least) const;
};

Message headingName(Direction heading);

/// Of two that tell as much, the earlier is the better clue.
const std::vector<Trait>& allTraits();

/// One for each of `allTraits`. Only the routes of those counts are looked at.
std::vector<int> measuresOf(const Puzzle& puzzle, Counts counts);

}  // namespace cornice::judge
