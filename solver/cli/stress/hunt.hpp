#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/progress_line.hpp"
#include "cli/stress/trial.hpp"
#include "judge/imitation.hpp"
#include "support/random.hpp"

namespace cornice::cli {

/// The search for a small input on which a program fails.
class Hunt {
 public:
  struct Settings {
    judge::Contest contest{};
    std::vector<std::string> command{};
    std::uint64_t seed = 1;
    /// For each run.
    Seconds timeLimit{1.5};
    /// For all the runs that look for a first failure.
    Seconds duration{10};
  };

  explicit Hunt(const Settings& settings) : settings_(settings), random_(settings.seed) {}

  /// The smallest failure found. Empty if the program passes.
  Result<std::optional<Trial>> run();

  std::size_t boardsTried() const { return boardsTried_; }

  /// Once it has failed: the known mistakes that explain its output on the diagnostic input, its
  /// first failure and its smallest.
  std::vector<Mistake> likelyMistakes() const;

 private:
  Result<Trial> attempt(judge::Puzzles puzzles, Seconds timeLimit, std::string_view doing);
  judge::Puzzles batch(int count, int longestSide);
  Result<std::optional<Trial>> firstFailure();
  Trial shrunk(Trial failure, Seconds timeLimit);
  Trial smallest(const Trial& first);

  Settings settings_;
  Random random_;
  ProgressLine progress_;
  std::size_t boardsTried_ = 0;
  std::vector<Trial> evidence_;
  /// Of the runs that ended by themselves.
  std::optional<Seconds> quickest_;
};

}  // namespace cornice::cli
