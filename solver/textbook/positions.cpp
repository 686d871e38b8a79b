#include "textbook/positions.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

#include "board/squares.hpp"

namespace cornice::textbook {
namespace {

constexpr unsigned fewestBuckets = 1U << 17;

}  // namespace

Positions::Positions(const RuleSet& rules, const Board& board)
    : rules_(rules),
      board_(board),
      buckets_(std::bit_ceil(std::max<unsigned>(areaOf(board), fewestBuckets)), none) {}

Step Positions::step(int from, Direction way) {
  if (anyBroken_) layOut(from);
  return rules_.step(board_, squareAt(board_, entries_[from].square), way);
}

std::optional<int> Positions::find(const Entry& next) const {
  const std::uint32_t hash = hashOf(next);
  for (int known = buckets_[bucketOf(next)]; known >= firstKnown_;
       known = links_[known].nextInBucket) {
    const bool alike = entries_[known].square == next.square && links_[known].hash == hash;
    if (alike && hasSameBlocks(known, next)) return known;
  }
  return std::nullopt;
}

int Positions::add(const Entry& next) {
  int& latest = buckets_[bucketOf(next)];
  links_.push_back({hashOf(next), latest});
  latest = static_cast<int>(entries_.size());
  entries_.push_back(next);
  anyBroken_ = anyBroken_ || next.broken != none;
  return latest;
}

Moves Positions::movesTo(int entry) const {
  Moves moves(entries_[entry].moves);
  for (Direction& move : std::views::reverse(moves)) {
    move = entries_[entry].way;
    entry = entries_[entry].parent;
  }
  return moves;
}

std::uint32_t Positions::hashOf(const Entry& next) const {
  if (next.parent == none) return 0;
  const std::uint32_t spread = static_cast<std::uint32_t>(next.broken - none) * 0x9e3779b1U;
  return links_[next.parent].hash + (spread ^ (spread >> 15)) * 0x85ebca6bU;
}

std::size_t Positions::bucketOf(const Entry& next) const {
  return (hashOf(next) + next.square) & (buckets_.size() - 1);
}

/// Equal hashes prove nothing. Up to where the two routes part they broke the same blocks, so after
/// it they must have broken equally many, and each of one's must be gone for the other.
bool Positions::hasSameBlocks(int known, const Entry& next) const {
  if (!anyBroken_) return next.broken == none;
  int surplus = next.broken == none ? 0 : 1;
  for (int own = next.parent; own != known;) {
    int& later = own > known ? own : known;
    const int broken = entries_[later].broken;
    if (broken != none) {
      if (broken != next.broken && board_.isWall(squareAt(board_, broken))) return false;
      surplus += own > known ? 1 : -1;
    }
    later = entries_[later].parent;
  }
  return surplus == 0;
}

/// Takes moves back as far as the two routes part, then makes those of the other.
void Positions::layOut(int entry) {
  const auto setBlock = [&](int at, bool stands) {
    if (entries_[at].broken != none) board_.setWall(squareAt(board_, entries_[at].broken), stands);
  };
  int fork = entry;
  while (laidOut_ != fork) {
    if (laidOut_ > fork) {
      setBlock(laidOut_, true);
      laidOut_ = entries_[laidOut_].parent;
    } else {
      fork = entries_[fork].parent;
    }
  }
  for (int at = entry; at != fork; at = entries_[at].parent) setBlock(at, false);
  laidOut_ = entry;
}

}  // namespace cornice::textbook
