#pragma once

#include <string_view>

#include "cli/io/clock.hpp"

namespace cornice::cli {

/// A line on standard error that rewrites itself. It shows only on a terminal, and only once the
/// work has gone on long enough to wonder about.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  void show(std::string_view text);
  void clear();

 private:
  Clock::time_point last_ = Clock::now();
  bool shown_ = false;
};

}  // namespace cornice::cli
