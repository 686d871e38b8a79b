#pragma once

#include <coroutine>
#include <cstdint>
#include <optional>
#include <string>

#include "judge/hunt/trial.hpp"
#include "support/random.hpp"

namespace cornice::judge {

enum class Stage : std::uint8_t { starting, searching, shrinking, experimenting };

/// A run that the caller is to make.
struct Request {
  std::string input;
  /// In seconds.
  double timeLimit;
  /// The problem's, in bytes. They are for a caller that can tell what the program itself uses.
  int memoryLimit;
  int stackLimit;
  Stage stage = Stage::searching;
};

/// Fails if the contest's input cannot hold those boards.
Result<Request> requestFor(const Contest& contest, const Puzzles& puzzles, double timeLimit);

/// At least 1. A large input gets more time.
double limitsNeededFor(const Puzzles& puzzles);

/// In seconds, once the program has started.
struct TimeLimits {
  double forAFile;
  double forABoard;
};

/// Stands between the hunt's coroutines and whoever runs the program. A coroutine awaits `tryOn`,
/// which leaves a request; `tell` wakes it, and it finds the result in `last`.
class Examiner {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the language fixes the name.
  struct Wait : std::suspend_always {
    Examiner* examiner;
    void await_suspend(std::coroutine_handle<> waiting) const { examiner->waiting_ = waiting; }
  };
  // NOLINTEND(readability-identifier-naming)

  Examiner(std::uint64_t seed, TimeLimits limits) : random(seed), limits_(limits) {}

  /// Under the full limit.
  Wait tryOn(const Puzzles& puzzles) { return tryOn(puzzles, fullLimit(puzzles)); }
  Wait tryOn(const Puzzles& puzzles, double timeLimit);
  Wait tryOn(const Board& board, double timeLimit);
  /// The input gives each board's height before its width.
  Wait tryWithSidesSwapped(const Puzzles& puzzles, double timeLimit);

  /// The input is written as for that other problem.
  Wait tryAsRead(const Puzzles& puzzles, const Problem& asRead, double timeLimit);

  const std::optional<Request>& request() const { return request_; }
  void tell(Run run);
  const Trial& last() const { return last_; }

  int runsMade() const { return runsMade_; }
  /// The seconds that all runs have taken, with their overheads.
  double spent() const { return spent_; }
  /// What the quickest run took, if any has ended by itself.
  double startingTime() const { return quickest_.value_or(0); }
  /// The time that a program takes to start does not count against it.
  double fullLimit(const Puzzles& puzzles) const;
  /// Waiting out the full limit for every small board would take minutes, so this stands in. It
  /// leaves time to fail as `failure` did.
  double briefLimit(const Trial& failure) const;

  /// A file of at most `count` seeded boards, none with a side over `longestSide`.
  Puzzles trialPuzzles(int count, int longestSide);

  Contest contest{};
  Random random;
  Stage stage = Stage::starting;

 private:
  TimeLimits limits_;
  int runsMade_ = 0;
  double spent_ = 0;
  std::optional<double> quickest_;
  Puzzles requested_;
  std::optional<Request> request_;
  std::coroutine_handle<> waiting_;
  Trial last_;
};

}  // namespace cornice::judge
