#pragma once

#include <string>
#include <vector>

#include "cli/stress/process.hpp"
#include "judge/compare.hpp"
#include "judge/contest.hpp"

namespace cornice::cli {

/// One run of the user's program, judged.
struct Trial {
  judge::Puzzles puzzles;
  judge::Answers expected;
  Run run;
  std::vector<Difference> differences;
  Seconds took;

  bool failed() const { return !run.finished() || !differences.empty(); }
};

Result<Trial> tryProgram(const std::vector<std::string>& command, judge::Puzzles puzzles,
                         Seconds timeLimit);

/// What went wrong, with the expected and the given output.
std::string describe(const Trial& trial, Seconds timeLimit);

}  // namespace cornice::cli
