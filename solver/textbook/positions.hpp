#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/position.hpp"
#include "textbook/recording.hpp"

namespace cornice::textbook {

/// The positions that a search has reached. Each is kept as the move that led to it.
class Positions {
 public:
  Positions(const RuleSet& rules, const Puzzle& puzzle);

  const Entry& operator[](int entry) const { return entries_[entry]; }
  std::vector<Entry>& entries() { return entries_; }

  std::span<const Direction> headings() const { return position_.headings(); }

  bool hasWon(int entry) const {
    return position_.wins(squareOf(entries_[entry].square), entries_[entry].held);
  }

  /// What a move from that position does.
  Step step(int from, Direction way);

  /// Where that step leads. It rests or arrives.
  Entry after(int from, Direction way, const Step& step) const;

  /// The neighbour, that way, from which a move leads to this position, if there is one. With
  /// `tookItem`, that move picked up the key or the gem here. Only for reversible rules.
  std::optional<Entry> before(int to, Direction way, bool tookItem);

  /// All that may be held on winning.
  std::vector<Held> winningHolds() const;

  /// The latest entry for the same position. `next` must come from the last `step`.
  std::optional<int> find(const Entry& next) const;

  int add(const Entry& next);

  /// From now on `find` knows none of the entries so far.
  void forget() { firstKnown_ = static_cast<int>(entries_.size()); }

  Moves movesTo(int entry) const;

 private:
  struct Link {
    /// Of the broken blocks, in any order.
    std::uint32_t hash;
    int nextInBucket;
  };

  Square squareOf(int index) const { return squareAt(position_.board(), index); }
  Step stepTo(int entry) const;
  std::uint32_t hashOf(const Entry& next) const;
  std::size_t bucketOf(const Entry& next) const;
  bool hasSameBlocks(int known, const Entry& next) const;
  void layOut(int entry);

  /// With the blocks of the entry `laidOut_`.
  Position position_;
  bool heedsSpecials_;
  int laidOut_ = none;
  bool anyBroken_ = false;
  int firstKnown_ = 0;
  std::vector<Entry> entries_;
  std::vector<Link> links_;
  std::vector<int> buckets_;
};

}  // namespace cornice::textbook
