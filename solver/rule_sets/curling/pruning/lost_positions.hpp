#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "rule_sets/curling/pruning/tiles.hpp"
#include "rules/meter.hpp"

namespace cornice::curling {

/// The positions proved lost, each under a key of any length that is kept and compared in full.
/// When its memory is used up, it forgets them all and starts again.
class LostPositions {
 public:
  /// The first word must tell keys of different lengths apart.
  using Key = std::span<const Tile>;

  LostPositions(std::size_t memoryBytes, Meter& meter) : memoryBytes_(memoryBytes), meter_(meter) {}

  static std::uint32_t hashOf(Key key);

  /// The most throws that are known to be too few, or 0.
  int tooFew(Key key, std::uint32_t hash);

  void add(Key key, std::uint32_t hash, int throws);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    /// Where the key starts, counting through the pages. Its throws are in the word before.
    std::uint32_t start = 0;
  };
  static constexpr std::uint32_t pageWords = 2048;

  Tile* wordAt(std::uint32_t start) { return &pages_[start / pageWords][start % pageWords]; }
  Slot& slotFor(Key key, std::uint32_t hash);
  bool makeRoom(std::size_t words);
  void spreadSlots(std::size_t count);

  std::size_t memoryBytes_;
  Meter& meter_;
  std::vector<std::vector<Tile>> pages_;
  std::vector<Slot> slots_;
  std::uint32_t count_ = 0;
  std::uint32_t end_ = 0;
};

}  // namespace cornice::curling
