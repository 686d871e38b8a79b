#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

#include "board/board.hpp"
#include "rule_sets/curling/bounded/interior.hpp"
#include "rule_sets/curling/bounded/reach.hpp"

namespace cornice::curling {

/// Stands for "no number of throws". It is above any game's length, and twice it fits 16 bits.
inline constexpr int never = 15000;

/// Lower bounds on the throws to the goal, from a loose game on the unbroken board. After a throw
/// there, play goes on either from where the stone rests, or across the block just broken:
/// straight on at once, backward after one idle throw, or sideways after two. A real throw ends
/// just like a loose one across the last gap in its path, so no real game is shorter.
class Bound {
 public:
  explicit Bound(const Board& board);

  const Interior& interior() const { return interior_; }

  /// Settles every bound of up to `throws`. The others read as one more than the last settled.
  void settle(int throws);

  /// The bound for the whole game. Call it first: it settles as much as it needs.
  int fromStart();

  /// The throws that the loose game takes, starting with one that slides onto `square`.
  int across(Square square, Direction heading) const {
    const unsigned bit = (static_cast<int>(heading) * side_ + square.y) * side_ + square.x;
    int throws = 0;
    for (const std::byte* digit = digits_.data() + digits_.size(); digit != digits_.data();) {
      digit -= digitBytes();
      throws = throws * 2 + (static_cast<int>(digit[bit / 8]) >> bit % 8 & 1);
    }
    return throws < unreachable_ ? throws : never;
  }

 private:
  static_assert(std::endian::native == std::endian::little, "rows are read as bytes");
  using AnyReach = std::variant<Reach<std::uint16_t>, Reach<std::uint32_t>, Reach<std::uint64_t>>;

  unsigned digitBytes() const { return 4 * side_ * side_ / 8; }
  AnyReach narrowestReach(const Board& board) const;
  void addThrow();
  void raiseAllBut(std::span<const std::byte> settled);

  Square start_;
  unsigned side_;
  Interior interior_;
  AnyReach reach_;
  int settled_ = 0;
  int lastGrowth_ = 0;
  int unreachable_ = never;
  /// The bounds in binary, lowest digit first: for each digit, a bit for each heading and square.
  std::vector<std::byte> digits_;
};

}  // namespace cornice::curling
