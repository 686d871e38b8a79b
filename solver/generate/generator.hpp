#pragma once

#include "board/board.hpp"
#include "board/effort.hpp"
#include "board/error.hpp"
#include "generate/options.hpp"
#include "support/random.hpp"

namespace cornice {

/// How a rule set makes puzzles.
struct Generator {
  /// It heeds `style` and `confound`. Otherwise they are refused.
  bool takesStyle = false;
  /// The same for `throws` and `unique`.
  bool takesPar = false;
  /// The same for `kinds`.
  bool takesKinds = false;
  /// The same for `keys` and `diagonals`.
  bool takesKeys = false;
  /// It takes a turn at the daily puzzle. One more that does would change every past day's.
  bool daily = true;
  /// A board that can be solved, given enough throws. The size and the par are within the limits.
  Result<Board> (*board)(const GenerateOptions& options, Random& random, const Effort& effort);
};

}  // namespace cornice
