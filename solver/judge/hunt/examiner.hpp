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
  Stage stage;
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

  Examiner(std::uint64_t seed, double timeLimit) : random(seed), timeLimit_(timeLimit) {}

  Wait tryOn(const Puzzles& puzzles, double timeLimit);
  Wait tryOn(const Board& board, double timeLimit);
  /// The input gives each board's height before its width.
  Wait tryWithSidesSwapped(const Puzzles& puzzles);

  const std::optional<Request>& request() const { return request_; }
  void tell(Run run);
  const Trial& last() const { return last_; }

  /// The seconds that all runs have taken, with their overheads.
  double spent() const { return spent_; }
  /// What the quickest run took, if any has ended by itself.
  double startingTime() const { return quickest_.value_or(0); }
  /// The time that a program takes to start does not count against it.
  double fullLimit() const { return timeLimit_ + startingTime(); }
  /// Waiting out the full limit for every small board would take minutes, so this stands in. It
  /// leaves time to fail as `failure` did.
  double briefLimit(const Trial& failure) const;

  Contest contest{};
  Random random;
  Stage stage = Stage::starting;

 private:
  double timeLimit_;
  double spent_ = 0;
  std::optional<double> quickest_;
  std::optional<Request> request_;
  std::coroutine_handle<> waiting_;
  Trial last_;
};

}  // namespace cornice::judge
