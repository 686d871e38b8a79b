#pragma once

#include <cstdint>

#include "board/effort.hpp"

namespace cornice {

/// Counts a search's work, and reports on a schedule that is the same on every platform.
class Meter {
 public:
  Progress progress;

  explicit Meter(const Effort& effort) : effort_(effort) {}

  bool stopped() const { return stopped_; }

  /// Counts work other than positions, in units of about one position. False once told to stop.
  bool spend(int work) {
    untilReport_ -= work;
    if (untilReport_ <= 0 && !stopped_) {
      untilReport_ = workPerReport;
      stopped_ = effort_.keepGoing && !effort_.keepGoing(progress);
    }
    return !stopped_;
  }

  /// A position costs more the more throws lead to it.
  bool countPosition(int depth) {
    ++progress.positions;
    return spend(1 + depth / 32);
  }

  /// Counts other work as so many positions, so that they stay a fair measure of time.
  bool countAsPositions(int work) {
    progress.positions += work;
    return spend(work);
  }

 private:
  static constexpr int workPerReport = 1 << 13;

  const Effort& effort_;
  int untilReport_ = workPerReport;
  bool stopped_ = false;
};

}  // namespace cornice
