#pragma once

#include <compare>
#include <cstdint>

namespace cornice::picture {

/// A fraction, for thresholds that must fall alike on every platform.
struct Share {
  std::int64_t part;
  std::int64_t whole;

  /// Rounded down.
  constexpr int of(std::int64_t amount) const { return static_cast<int>(amount * part / whole); }

  friend constexpr std::strong_ordering operator<=>(Share a, Share b) {
    return a.part * b.whole <=> b.part * a.whole;
  }
};

}  // namespace cornice::picture
