#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "board/message.hpp"
#include "judge/compare.hpp"
#include "judge/contest.hpp"
#include "judge/described/comparison.hpp"

namespace cornice::judge {

enum class Ending : std::uint8_t {
  exited,
  crashed,
  timedOut,
  flooded,
  outOfMemory,
  outOfStack,
  recursedTooDeep,  ///< Far deeper than a right program would on those boards.
  inconclusive,     ///< Whatever ran it allows fewer nested calls than a judge does.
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
  /// Where in the source it was stopped, and how many calls deep. Both are 0 if unknown.
  int line = 0;
  int depth = 0;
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
  /// Only for a described problem.
  std::vector<Costs> costs{};
  /// Only looked at if every number is right.
  Spacing spacing = Spacing::right;
  /// How many runs of its hunt came before.
  int number = 0;

  bool passed() const { return run.finished() && differences.empty() && spacing == Spacing::right; }
  bool failed() const { return !passed() && run.ending != Ending::inconclusive; }
  bool timedOut() const { return run.ending == Ending::timedOut; }

  /// It finished, and printed a number for each that was due.
  bool wellFormed() const;

  /// With the same ending, and if it crashed, at the same line.
  bool failedLike(const Trial& other) const;

  /// One sentence on why it did not pass.
  Message summary() const;

  /// The smallest board with a wrong answer, or the one at which the output stopped.
  const Board& likeliestCulprit() const;
};

/// By the contest's rules and throw limit, whatever the puzzles have. They must pass `checkPuzzle`.
Trial trialOf(const Contest& contest, Puzzles puzzles, Run run);

int totalArea(const Puzzles& puzzles);

}  // namespace cornice::judge
