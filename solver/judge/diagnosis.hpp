#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/effort.hpp"
#include "board/error.hpp"
#include "judge/compare.hpp"
#include "judge/contest.hpp"
#include "judge/flawed_solver.hpp"

namespace cornice::judge {

/// The part of `catalogue` that would print all of an output, given how it differs from `expected`.
/// Empty if stopped.
std::optional<Catalogue> explanations(Catalogue catalogue, std::span<const Puzzle> puzzles,
                                      Answers expected, const std::vector<Difference>& differences,
                                      const Effort& effort = {});

struct Findings {
  Verdict verdict;
  Catalogue explanations;
  /// Every number is right, but a judge would refuse their lines.
  bool onWrongLines = false;
};

Result<Findings> findingsOf(std::span<const Puzzle> puzzles, std::string_view output,
                            const Effort& effort);

/// The smallest input that shows a fault. It is the last board that goes wrong.
struct Example {
  Puzzles puzzles;
  std::string expected;
  std::string given;
  /// What the program makes of it, if its mistake is known.
  std::optional<Attempt> attempt{};
};

/// A `Mistake` as data, which the page translates.
struct MistakeMessages {
  Message title;
  Message cause;
  Message fix;
};

std::vector<MistakeMessages> messagesOf(const Catalogue& catalogue);

struct Diagnosis {
  Verdict verdict{};
  /// Empty unless some board's answer differs.
  std::optional<Example> example{};
  /// One for each of the verdict's.
  std::vector<MistakeMessages> mistakes{};
  /// Why a judge would refuse an output that has no difference.
  std::optional<Message> complaint{};
};

Result<Diagnosis> diagnose(std::span<const Puzzle> puzzles, std::string_view output,
                           const Effort& effort = {});

Result<Diagnosis> diagnose(const Problem& problem, std::span<const Puzzle> puzzles,
                           std::string_view output, const Effort& effort = {});

}  // namespace cornice::judge
