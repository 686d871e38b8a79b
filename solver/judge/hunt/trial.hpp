#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "board/message.hpp"
#include "judge/compare.hpp"
#include "judge/contest.hpp"

namespace cornice::judge {

enum class Ending : std::uint8_t {
  exited,
  crashed,
  recursedTooDeep,
  timedOut,
  flooded,
  outOfMemory,
  outOfBounds,   ///< A failure even where the output is right.
  inconclusive,  ///< It met a limit of whatever ran it, which a right program could meet too.
};

/// What a program did with an input.
struct Run {
  Ending ending = Ending::exited;
  std::string output{};
  double seconds = 0;
  /// The seconds between the run before and this one.
  double overhead = 0;
  /// The exit status, or the signal of a crash.
  int status = 0;
  /// Of an index out of bounds: its line in the source, its value, and the array's size.
  int line = 0;
  int index = 0;
  int size = 0;
  /// Kept for the caller's report.
  std::string errors{};
  bool readInput = true;

  bool finished() const { return ending == Ending::exited && status == 0; }
};

/// One run, judged.
struct Trial {
  Puzzles puzzles;
  Answers expected;
  Run run;
  std::vector<Difference> differences;

  bool passed() const { return run.finished() && differences.empty(); }
  bool failed() const { return !passed() && run.ending != Ending::inconclusive; }
  bool timedOut() const { return run.ending == Ending::timedOut; }

  /// It finished, and printed a number for each that was due.
  bool wellFormed() const;

  /// With the same ending, at the same line if that is known.
  bool failedLike(const Trial& other) const;

  /// One sentence on how it failed.
  Message summary() const;
};

int totalArea(const Puzzles& puzzles);

}  // namespace cornice::judge
