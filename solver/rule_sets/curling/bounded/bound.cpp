#include "rule_sets/curling/bounded/bound.hpp"

#include <algorithm>

namespace cornice::curling {

Bound::Bound(const Board& board)
    : start_(board.start),
      side_(std::bit_ceil<unsigned>(std::max({board.width(), board.height(), 16}))),
      interior_(board),
      reach_(narrowestReach(board)) {
  constexpr int usualDigits = 4;
  digits_.reserve(usualDigits * digitBytes());
  digits_.resize(digitBytes(), ~std::byte{0});  // Every bound starts at 1.
}

Bound::AnyReach Bound::narrowestReach(const Board& board) const {
  if (side_ == 16) return AnyReach(std::in_place_index<0>, board, interior_);
  if (side_ == 32) return AnyReach(std::in_place_index<1>, board, interior_);
  return AnyReach(std::in_place_index<2>, board, interior_);
}

void Bound::settle(int throws) {
  while (settled_ < throws && unreachable_ == never) addThrow();
}

int Bound::fromStart() {
  while (!std::visit([&](const auto& reach) { return reach.holds(start_); }, reach_)) {
    if (unreachable_ != never) return never;
    addThrow();
  }
  return settled_;
}

void Bound::addThrow() {
  ++settled_;
  std::visit(
      [&](auto& reach) {
        if (reach.grow()) lastGrowth_ = settled_;
        raiseAllBut(reach.crossings());
      },
      reach_);
  // A square has its last effect three throws on, through a sideways crossing.
  if (settled_ == lastGrowth_ + 3) unreachable_ = settled_;
}

/// Every other bound reads `settled_`, so adding 1 flips the same digits in all of them.
inline void Bound::raiseAllBut(std::span<const std::byte> settled) {
  const std::size_t flipped = (std::countr_one<unsigned>(settled_) + 1) * settled.size();
  if (flipped > digits_.size()) digits_.resize(flipped);
  for (std::size_t first = 0; first < flipped; first += settled.size()) {
    std::byte* __restrict digit = &digits_[first];
    for (std::size_t at = 0; at < settled.size(); ++at) digit[at] ^= ~settled[at];
  }
}

}  // namespace cornice::curling
