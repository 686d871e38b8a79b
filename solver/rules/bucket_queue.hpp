#pragma once

#include <array>
#include <vector>

namespace cornice {

/// A priority queue for whole keys that never fall, and never lie `Span` or more above the least.
template <unsigned Span>
class BucketQueue {
 public:
  void push(unsigned key, int item) { buckets_[key % Span].push_back(item); }

  /// The least key, once `advance` has found it.
  unsigned key() const { return key_; }

  /// The items with the least key. The caller empties it.
  std::vector<int>& least() { return buckets_[key_ % Span]; }

  /// Goes on to the least key that has items. False if there is none.
  bool advance() {
    for (const unsigned end = key_ + Span; key_ != end; ++key_) {
      if (!least().empty()) return true;
    }
    return false;
  }

 private:
  std::array<std::vector<int>, Span> buckets_{};
  unsigned key_ = 0;
};

}  // namespace cornice
