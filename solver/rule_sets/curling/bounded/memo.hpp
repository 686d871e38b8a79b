#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rule_sets/curling/bounded/board_state.hpp"
#include "rules/meter.hpp"

namespace cornice::curling {

/// What the search has proved of positions that it may meet again. An entry holds one gap and
/// points to the entry with the others, so a whole position takes 20 bytes and is compared in full.
class Memo {
 public:
  using Id = std::int32_t;
  static constexpr Id start = -1;
  static constexpr Id absent = -2;

  /// A position, as one throw on from another.
  struct Key {
    Id parent = start;
    Spot gap{};
    Spot stone{};
    std::uint32_t hash = 0;
    std::int16_t depth = 0;
  };

  explicit Memo(std::size_t memoryBytes) : memoryBytes_(memoryBytes) {}

  /// The entry for the position, which `rink` must show. A new one is made if there is room.
  Id entryFor(const Key& key, const Rink& rink, Meter& meter);

  /// A lower bound on the throws still needed.
  std::int16_t& atLeast(Id id) { return entry(id).atLeast; }

 private:
  struct Entry {
    Id parent;
    Id nextInBucket;
    std::uint32_t hash;
    Spot gap;
    Spot stone;
    std::int16_t depth;
    std::int16_t atLeast;
  };
  static constexpr int pageSize = 1024;

  Entry& entry(Id id) { return pages_[static_cast<unsigned>(id) / pageSize][id & (pageSize - 1)]; }
  Id& bucket(std::uint32_t hash) { return buckets_[hash & (buckets_.size() - 1)]; }
  bool allBroken(Id id, const Rink& rink);
  bool addPage(Meter& meter);

  std::size_t memoryBytes_;
  /// Pages, so that growing never needs the old and the new table at once.
  std::vector<std::vector<Entry>> pages_;
  std::vector<Id> buckets_;
  Id count_ = 0;
};

}  // namespace cornice::curling
