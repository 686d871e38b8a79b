#pragma once

// Judging an output by a problem's description.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "judge/compare.hpp"
#include "problems/problem.hpp"

namespace cornice::judge {

/// What is known of one board's answer. A cost is as in `problems::Printed`.
struct Costs {
  int right;
  int given;
  /// The route that was printed, if the problem asks for one.
  std::optional<Moves> moves{};
};

struct Comparison {
  std::vector<Difference> differences;
  /// For each board, up to the first that has no answer.
  std::vector<Costs> costs;
};

/// Fails if it is stopped. The puzzles are under the problem's rules.
Result<Answers> rightAnswers(const Problem& problem, std::span<const Puzzle> puzzles,
                             const Effort& effort = {});

/// White space makes no difference. Nothing is compared after something that is no answer.
Comparison compare(const Problem& problem, std::span<const Puzzle> puzzles, const Answers& expected,
                   std::string_view output);

/// It is right wherever the judge's strictness is not known. `compare` has found no difference.
Spacing spacingOf(const Problem& problem, const Answers& expected, std::string_view output);

}  // namespace cornice::judge
