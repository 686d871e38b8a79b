#pragma once

#include <cstdint>

#include "board/effort.hpp"

namespace cornice::sliding {

/// Counts the generator's work, and reports on a schedule that is the same on every platform.
/// The unit is about the cost of sliding over one square.
class Budget {
 public:
  Progress progress;

  explicit Budget(const Effort& effort) : effort_(effort) {}

  std::int64_t spent() const { return spent_; }
  bool stopped() const { return stopped_; }

  void spend(std::int64_t work) {
    spent_ += work;
    if (spent_ < nextReport_ || stopped_) return;
    nextReport_ = spent_ + workPerReport;
    stopped_ = effort_.keepGoing && !effort_.keepGoing(progress);
  }

 private:
  static constexpr std::int64_t workPerReport = 1'000'000;

  const Effort& effort_;
  std::int64_t spent_ = 0;
  std::int64_t nextReport_ = 0;
  bool stopped_ = false;
};

}  // namespace cornice::sliding
