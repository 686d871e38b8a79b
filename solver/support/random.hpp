#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace cornice {

/// SplitMix64. The standard distributions and `std::shuffle` differ between libraries, and a seed
/// must give the same board everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count` - 1.
  int below(int count) { return static_cast<int>((next() >> 32) * count >> 32); }

  /// Both ends included.
  int between(int least, int most) { return least + below(most - least + 1); }

  bool percent(int chance) { return below(100) < chance; }

  const auto& pick(const auto& items) { return items[below(static_cast<int>(std::size(items)))]; }

  void shuffle(auto& items) {
    for (auto left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace cornice
