#include "rule_sets/curling/pruning/lost_positions.hpp"

#include <algorithm>
#include <utility>

namespace cornice::curling {

std::uint32_t LostPositions::hashOf(Key key) {
  std::uint64_t hash = 0;
  for (const Tile word : key) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return static_cast<std::uint32_t>(hash);
}

/// The key's slot, or the empty one where it belongs.
LostPositions::Slot& LostPositions::slotFor(Key key, std::uint32_t hash) {
  for (std::size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.start == 0) return slot;
    if (slot.hash != hash) continue;
    const Tile* known = wordAt(slot.start);
    if (*known == key[0] && std::equal(key.begin(), key.end(), known)) return slot;
  }
}

int LostPositions::tooFew(Key key, std::uint32_t hash) {
  const std::uint32_t start = count_ == 0 ? 0 : slotFor(key, hash).start;
  return start == 0 ? 0 : static_cast<int>(*wordAt(start - 1));
}

void LostPositions::add(Key key, std::uint32_t hash, int throws) {
  if (!makeRoom(key.size() + 1)) {
    if (count_ == 0) return;
    count_ = end_ = 0;
    std::ranges::fill(slots_, Slot{});
  }
  Slot& slot = slotFor(key, hash);
  if (slot.start == 0) {
    slot = {hash, end_ + 1};
    std::ranges::copy(key, wordAt(slot.start));
    end_ += key.size() + 1;
    ++count_;
  }
  *wordAt(slot.start - 1) = throws;
}

bool LostPositions::makeRoom(std::size_t words) {
  if (end_ % pageWords + words > pageWords) end_ += pageWords - end_ % pageWords;
  const std::size_t pages = std::max<std::size_t>(pages_.size(), end_ / pageWords + 1);
  const std::size_t slots =
      2 * count_ < slots_.size() ? slots_.size() : std::max<std::size_t>(2 * slots_.size(), 256);
  // The same on every platform: 80 bytes cover a page's place in the list, and the old slots are
  // held while the new are filled.
  const std::uint64_t bytes = std::uint64_t{pages} * (pageWords * sizeof(Tile) + 80) +
                              std::uint64_t{slots} * sizeof(Slot) * 3 / 2;
  if (bytes > std::min<std::size_t>(memoryBytes_, 1U << 31)) return false;
  if (pages > pages_.size()) pages_.emplace_back(pageWords);
  if (slots > slots_.size()) spreadSlots(slots);
  return true;
}

void LostPositions::spreadSlots(std::size_t count) {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(count))) {
    if (slot.start == 0) continue;
    std::size_t at = slot.hash;
    while (slots_[at & (count - 1)].start != 0) ++at;
    slots_[at & (count - 1)] = slot;
    if (at % 8 == 0) meter_.spend(1);
  }
}

}  // namespace cornice::curling
