#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cornice {

/// Where a program's output departs from the right one.
struct Difference {
  enum class Kind : std::uint8_t { wrong, missing, notANumber, extra };

  /// Counted from 1. Output that follows the last answer has the number after the last board's.
  int board = 0;
  Kind kind = Kind::wrong;
  std::string expected{};
  /// Shortened if it is long, and safe to print.
  std::string given{};

  friend bool operator==(const Difference&, const Difference&) = default;
};

/// A mistake that people make, in words for them. The wording may change.
struct Mistake {
  std::string title;
  std::string cause;
  std::string fix;

  friend bool operator==(const Mistake&, const Mistake&) = default;
};

struct Verdict {
  /// Empty if the output is right.
  std::vector<Difference> differences{};
  /// The known mistakes that would print exactly this wrong output.
  std::vector<Mistake> mistakes{};
};

}  // namespace cornice
