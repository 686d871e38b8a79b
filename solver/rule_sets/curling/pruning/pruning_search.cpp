#include "rule_sets/curling/pruning/pruning_search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace cornice::curling {
namespace {

/// Frees the old before it makes the new, so that the two are never held at once.
template <typename Item>
void growTo(std::vector<Item>& items, std::size_t size) {
  if (size <= items.size()) return;
  items = std::vector<Item>();
  items = std::vector<Item>(size);
}

}  // namespace

PruningSearch::PruningSearch(const Board& board, const Bound& bound, Meter& meter,
                             std::size_t memoryBytes)
    : start_(board.start),
      goal_(board.goal),
      state_{Rink(board), bound},
      meter_(meter),
      reachability_(board, meter),
      tiles_(reachability_.tiling().count()),
      lineBytes_(memoryBytes / 8),
      lost_(memoryBytes - 2 * lineBytes_, meter),
      firstStops_(reachability_.allStops()) {
  for (const Tile blocks : reachability_.blocks()) mostThrows_ += std::popcount(blocks);
}

/// About what `mayWinHittingOnce` would cost, going by reachability that began at `before`.
std::uint64_t PruningSearch::closerLookCost(std::uint64_t before) const {
  int blocks = 0;
  for (int tile = 0; tile < tiles_; ++tile) {
    blocks += std::popcount(reachability_.touched()[tile] & reachability_.blocks()[tile]);
  }
  return (meter_.progress.positions - before) * blocks;
}

bool PruningSearch::mayWin() {
  const std::uint64_t before = meter_.progress.positions;
  if (!reachability_.mayWin(start_, firstStops_.data())) return false;
  if (lookedCloser_ || before < closerLookCost(before)) return true;
  lookedCloser_ = true;
  return reachability_.mayWinHittingOnce(start_, firstStops_.data());
}

bool PruningSearch::affords(int limit) const {
  const std::uint64_t sets = std::uint64_t{1} * (limit + 1) * (limit + 2) / 2;
  const std::uint64_t bytes =
      tiles_ * (sets * sizeof(Tile) + (limit + 4) * Reachability::bytesPerThrow);
  return limit <= longestLine() && bytes <= lineBytes_;
}

int PruningSearch::longestLine() const {
  const std::size_t bytes = sizeof(Position) + tiles_ * sizeof(Stops) + keyWords() * sizeof(Tile);
  return static_cast<int>(std::min<std::size_t>(lineBytes_ / bytes, mostThrows_));
}

/// The start allows `limit` sets, and each position narrows those that are left.
Tile* PruningSearch::restsAt(int depth, int limit) {
  return &rests_[(limit + depth * limit - depth * (depth - 1) / 2) * tiles_];
}

/// Every win stays on the touched squares, so they and their blocks decide whether there is one.
void PruningSearch::writeKey(Square stone) {
  Tile* const key = keyAt(depth_);
  int words = 2;
  key[1] = 0;
  for (int tile = 0; tile < tiles_; ++tile) {
    const Tile touched = reachability_.touched()[tile];
    if (touched == 0) continue;
    key[1] |= Tile{1} << tile;
    key[words++] = touched;
    key[words++] = touched & reachability_.blocks()[tile];
  }
  key[0] = words << 16 | stone.y << 8 | stone.x;
  line_[depth_].keyWords = words;
  line_[depth_].hash = LostPositions::hashOf({key, key + words});
}

/// Looks ahead from the position just reached. False if it is known to be lost.
bool PruningSearch::isOpen(const Plan& plan, Square stone) {
  const std::uint64_t before = meter_.progress.positions;
  Stops* const stops = stopsAt(depth_);
  std::copy_n(depth_ == 0 ? firstStops_.data() : stopsAt(depth_ - 1), tiles_, stops);
  if (depth_ > 0) reachability_.dropStops(line_[depth_ - 1].latest().block, stops);
  if (plan.limit == never) {
    if (!reachability_.mayWin(stone, stops)) return false;
  } else {
    Tile* const rests = restsAt(depth_, plan.limit);
    const int left = plan.limit - depth_;
    if (!reachability_.mayWinWithin(stone, left, stops, rests - left * tiles_, rests)) return false;
  }
  writeKey(stone);
  line_[depth_].closerLookAt = plan.limit == never ? before + 2 * closerLookCost(before) : noEnd;
  return lost_.tooFew(key(), line_[depth_].hash) < throwsLeft(plan);
}

void PruningSearch::listThrows(const Plan& plan, Square stone, Verdict& verdict) {
  Position& position = line_[depth_];
  const Tiling& tiling = reachability_.tiling();
  state_.rink.forEachThrow(
      stone,
      [&](Direction heading) {
        ++verdict.wins;
        verdict.lastWin = Moves(depth_ + 1, heading);
        for (int at = 0; at < depth_; ++at) verdict.lastWin[at] = line_[at].latest().heading;
      },
      [&](Direction heading, Square rest, Square block) __attribute__((noinline)) {
        const int tile = tiling.tileOf(rest);
        Tile useful = stopsAt(depth_)[tile][wayOf(heading)] & Tiling::bitOf(rest);
        if (plan.limit != never) useful &= restsAt(depth_, plan.limit)[tile];
        if (useful == 0) return;
        const int needed = state_.throwsVia(heading, rest);
        if (needed > throwsLeft(plan)) return;
        const int distance = std::abs(rest.x - goal_.x) + std::abs(rest.y - goal_.y);
        const int rank = plan.order == Order::byBound ? needed + state_.bound.across(rest, heading)
                         : plan.order == Order::byDistance ? distance
                                                           : distance + random_.between(0, 15);
        int at = position.untried++;
        for (; at > 0 && position.throws[at - 1].rank <= rank; --at) {
          position.throws[at] = position.throws[at - 1];
        }
        position.throws[at] = {rest, block, heading, static_cast<std::uint16_t>(rank)};
      });
}

void PruningSearch::takeBack() {
  const Square block = line_[--depth_].latest().block;
  state_.restore(block);
  reachability_.toggle(block);
}

Square PruningSearch::stone() const {
  return depth_ == 0 ? start_ : Square(line_[depth_ - 1].latest().stone);
}

/// Once a position has cost more than a closer look would, it gets one.
bool PruningSearch::failsCloserLook() {
  if (meter_.progress.positions < line_[depth_].closerLookAt) return false;
  line_[depth_].closerLookAt = noEnd;
  return !reachability_.mayWinHittingOnce(stone(), stopsAt(depth_));
}

/// Backs up to the next throw worth trying, and makes it. False if there is none.
bool PruningSearch::advance(const Plan& plan, int wins) {
  for (; line_[depth_].untried == 0 || failsCloserLook(); takeBack()) {
    if (line_[depth_].winsBefore == wins) lost_.add(key(), line_[depth_].hash, throwsLeft(plan));
    if (depth_ == 0) return false;
  }
  Position& position = line_[depth_++];
  --position.untried;
  state_.breakBlock(position.latest().block);
  reachability_.toggle(position.latest().block);
  return true;
}

PruningSearch::Verdict PruningSearch::tryGames(const Plan& plan) {
  const int longest = plan.limit == never ? longestLine() : plan.limit;
  growTo(line_, longest);
  growTo(stops_, longest * tiles_);
  growTo(keys_, longest * keyWords());
  if (plan.limit != never) {
    reachability_.reserve(plan.limit);
    growTo(rests_, (longest + 1) * (longest + 2) / 2 * tiles_);
    std::fill_n(rests_.begin(), longest * tiles_, ~Tile{0});
  }

  Verdict verdict;
  while (depth_ < longest && meter_.progress.positions < plan.givesUpAt &&
         meter_.countPosition(depth_)) {
    const bool open = isOpen(plan, stone());
    line_[depth_].untried = 0;
    line_[depth_].winsBefore = open ? verdict.wins : -1;
    if (open) listThrows(plan, stone(), verdict);
    if (verdict.wins >= plan.enoughWins) break;
    verdict.complete = !advance(plan, verdict.wins);
    if (verdict.complete) break;
  }
  while (depth_ > 0) takeBack();
  return verdict;
}

}  // namespace cornice::curling
