#include "rule_sets/curling/bounded/memo.hpp"

#include <algorithm>

namespace cornice::curling {

Memo::Id Memo::entryFor(const Key& key, const Rink& rink, Meter& meter) {
  for (Id id = count_ == 0 ? absent : bucket(key.hash); id != absent; id = entry(id).nextInBucket) {
    const Entry& known = entry(id);
    // As many gaps, and all of them open now: the same gaps.
    if (known.hash == key.hash && known.stone == key.stone && known.depth == key.depth &&
        ((known.parent == key.parent && known.gap == key.gap) || allBroken(id, rink))) {
      return id;
    }
  }
  if (key.parent == absent || (count_ == pages_.size() * pageSize && !addPage(meter)))
    return absent;
  entry(count_) = {key.parent, bucket(key.hash), key.hash, key.gap, key.stone, key.depth, 0};
  return bucket(key.hash) = count_++;
}

bool Memo::allBroken(Id id, const Rink& rink) {
  for (; id != start; id = entry(id).parent) {
    if (rink.stands(entry(id).gap)) return false;
  }
  return true;
}

bool Memo::addPage(Meter& meter) {
  // An entry has up to two buckets, and a byte covers its share of the list of pages.
  constexpr std::size_t bytesPerEntry = sizeof(Entry) + 2 * sizeof(Id) + 1;
  constexpr std::size_t mostEntries = 1 << 30;
  if (count_ + pageSize > std::min(memoryBytes_ / bytesPerEntry, mostEntries)) return false;
  pages_.emplace_back(pageSize);
  if (count_ < buckets_.size()) return true;

  buckets_ = std::vector<Id>();
  const std::size_t wanted = std::max(2 * count_, pageSize);
  buckets_.reserve(wanted);
  while (buckets_.size() < wanted) {
    buckets_.insert(buckets_.end(), pageSize, absent);
    meter.spend(pageSize / 32);
  }
  for (Id id = 0; id < count_; ++id) {
    Id& first = bucket(entry(id).hash);
    entry(id).nextInBucket = first;
    first = id;
    if (id % 4 == 0 && !meter.spend(1)) return false;
  }
  return true;
}

}  // namespace cornice::curling
