#include "textbook/positions.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

#include "board/squares.hpp"

namespace cornice::textbook {
namespace {

constexpr unsigned fewestBuckets = 1U << 17;

}  // namespace

Positions::Positions(const RuleSet& rules, const Puzzle& puzzle)
    : position_(rules, puzzle.board, puzzle.diagonals),
      heedsSpecials_(rules.heedsSpecials),
      buckets_(std::bit_ceil(std::max<unsigned>(areaOf(puzzle.board), fewestBuckets)), none) {}

Step Positions::step(int from, Direction way) {
  if (anyBroken_) layOut(from);
  position_.goTo(squareOf(entries_[from].square), entries_[from].held);
  return position_.step(way);
}

Entry Positions::after(int from, Direction way, const Step& step) const {
  const Board& board = position_.board();
  const Entry& parent = entries_[from];
  return {.square = indexOf(board, step.to),
          .parent = from,
          .way = way,
          .broken = step.broken ? indexOf(board, *step.broken) : none,
          .held = parent.held | step.taken,
          .moves = parent.moves + 1,
          .cost = parent.cost + step.cost,
          .backward = parent.backward};
}

std::optional<Entry> Positions::before(int to, Direction way, bool tookItem) {
  const Board& board = position_.board();
  const Square here = squareOf(entries_[to].square);
  const Held item = heedsSpecials_ ? position_.itemAt(here) : 0;
  if (tookItem && item == 0) return std::nullopt;
  const Held held = entries_[to].held & ~(tookItem ? item : 0);

  const SpecialKind& kind = kindOf(board.specialAt(here));
  const bool jumped = heedsSpecials_ && kind.effect == Effect::portal;
  const Square from = (jumped ? position_.census().twinOf(kind, here) : here) + way;
  if (!board.isOpen(from)) return std::nullopt;
  // Nobody stands in a shut door, or on something that is not held.
  if (heedsSpecials_ &&
      (!position_.isPassable(from, held) || (position_.itemAt(from) & ~held) != 0)) {
    return std::nullopt;
  }
  position_.goTo(from, held);
  const Step step = position_.step(opposite(way));
  if (step.landing == Landing::refused) return std::nullopt;

  Entry entry = after(to, way, {.to = from, .cost = step.cost});
  entry.held = held;
  return entry;
}

std::vector<Held> Positions::winningHolds() const {
  std::vector<Held> holds;
  for (Held held = 0; held < Held{1} << position_.census().collectables(); ++held) {
    if (position_.wins(position_.board().goal, held)) holds.push_back(held);
  }
  return holds;
}

std::optional<int> Positions::find(const Entry& next) const {
  const std::uint32_t hash = hashOf(next);
  for (int known = buckets_[bucketOf(next)]; known >= firstKnown_;
       known = links_[known].nextInBucket) {
    const bool alike = entries_[known].square == next.square && entries_[known].held == next.held &&
                       links_[known].hash == hash;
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
  return (hashOf(next) + next.held * 0x9e3779b1U + next.square) & (buckets_.size() - 1);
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
      if (broken != next.broken && position_.board().isWall(squareOf(broken))) return false;
      surplus += own > known ? 1 : -1;
    }
    later = entries_[later].parent;
  }
  return surplus == 0;
}

/// Only as far as it bears on the blocks, which may be broken in any order.
Step Positions::stepTo(int entry) const {
  const int broken = entries_[entry].broken;
  return broken == none ? Step{} : Step{.broken = squareOf(broken)};
}

/// Takes moves back as far as the two routes part, then makes those of the other.
void Positions::layOut(int entry) {
  int fork = entry;
  while (laidOut_ != fork) {
    if (laidOut_ > fork) {
      position_.takeBack(stepTo(laidOut_), position_.stone());
      laidOut_ = entries_[laidOut_].parent;
    } else {
      fork = entries_[fork].parent;
    }
  }
  for (int at = entry; at != fork; at = entries_[at].parent) position_.apply(stepTo(at));
  laidOut_ = entry;
}

}  // namespace cornice::textbook
