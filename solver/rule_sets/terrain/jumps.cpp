// Jump point search (Harabor and Grastien), which is A* over only those cheapest routes that take
// each diagonal as early as they can. Such a route goes on from a diagonal in one of three ways,
// and leaves a straight line only just past the corner of a wall. So a straight move jumps to the
// next such corner, which a few operations on the walls' bits find.

#include "rule_sets/terrain/jumps.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "rule_sets/terrain/estimates.hpp"
#include "rule_sets/terrain/wall_lines.hpp"
#include "rules/meter.hpp"

namespace cornice::terrain {
namespace {

/// The diagonal between two straight headings at a right angle.
constexpr Direction diagonalBetween(Direction a, Direction b) {
  const Direction first = turned(a, 1) == b ? a : b;
  return turned(Direction::northWest, static_cast<int>(first));
}

class JumpSearch {
 public:
  JumpSearch(const Board& board, const Effort& effort)
      : start_(board.start),
        goal_(board.goal),
        rows_(WallLines::rowsOf(board)),
        columns_(rows_.transposed()),
        expanded_(rows_.size() / 64 + 1),
        meter_(effort) {
    firsts_.fill(none);
  }

  Route run() {
    using enum Direction;
    const Origin start{start_, 0, none};
    unsigned level = estimate(start_) / unit;
    jump<west>(start), jump<north>(start), jump<east>(start), jump<south>(start);
    slant<west, north>(start), slant<north, east>(start);
    slant<east, south>(start), slant<south, west>(start);
    while (waiting_ > 0) {
      while (firsts_[level % span] == none) ++level;
      const int index = firsts_[level % span];
      const Node node = nodes_[index];
      firsts_[level % span] = node.next;
      --waiting_;
      const Square at{node.x, node.y};
      const auto bound = static_cast<int>(level * unit);
      if (at == goal_) return {Outcome::solved, movesTo(index), bound};
      if (isExpanded(at)) continue;
      markExpanded(at);
      meter_.progress.atLeast = bound;
      if (!meter_.countAsPositions(1)) return {.outcome = Outcome::stopped, .atLeast = bound};
      expand({at, bound - estimate(at), index}, node.heading);
    }
    return {.outcome = Outcome::impossible};
  }

 private:
  static constexpr int none = -1;
  /// Every cost is a multiple of this. A level is a cost plus its estimate, in such units.
  static constexpr unsigned unit = 2;
  /// More levels than a jump can rise. They share so many buckets.
  static constexpr unsigned span = std::bit_ceil(2 * WallLines::reach * straightFactor / unit);

  /// The end of a jump, or of one diagonal move.
  struct Node {
    std::int16_t x;
    std::int16_t y;
    Direction heading;
    int parent;
    /// In its bucket. The latest comes first, which among equals is the nearest to the goal.
    int next;
  };

  struct Origin {
    Square at;
    int cost;
    int node;
  };

  int estimate(Square from) const { return costOnPlain(Diagonals::octile, from, goal_); }
  bool isWall(Square square) const { return rows_.isWall(rows_.bitOf(square.y, square.x)); }

  bool isExpanded(Square square) const {
    const unsigned bit = rows_.bitOf(square.y, square.x);
    return (expanded_[bit / 64] >> bit % 64 & 1) != 0;
  }

  void markExpanded(Square square) {
    const unsigned bit = rows_.bitOf(square.y, square.x);
    expanded_[bit / 64] |= std::uint64_t{1} << bit % 64;
  }

  [[gnu::flatten]] void expand(const Origin& from, Direction heading) {
    using enum Direction;
    switch (heading) {
      case west: return afterStraight<west>(from);
      case north: return afterStraight<north>(from);
      case east: return afterStraight<east>(from);
      case south: return afterStraight<south>(from);
      case northWest: return afterDiagonal<west, north>(from);
      case northEast: return afterDiagonal<north, east>(from);
      case southEast: return afterDiagonal<east, south>(from);
      case southWest: return afterDiagonal<south, west>(from);
    }
  }

  template <Direction Ahead>
  void afterStraight(const Origin& from) {
    jump<Ahead>(from);
    roundCorner<Ahead, turned(Ahead, -1)>(from);
    roundCorner<Ahead, turned(Ahead, 1)>(from);
  }

  template <Direction Ahead, Direction Side>
  void roundCorner(const Origin& from) {
    if (!isWall(from.at + Side + opposite(Ahead)) || isWall(from.at + Side)) return;
    jump<Side>(from);
    slant<Ahead, Side>(from);
  }

  template <Direction A, Direction B>
  void afterDiagonal(const Origin& from) {
    jump<A>(from);
    jump<B>(from);
    slant<A, B>(from);
  }

  /// One diagonal move.
  template <Direction A, Direction B>
  void slant(const Origin& from) {
    const Square to = from.at + A + B;
    if (isWall(from.at + A) || isWall(from.at + B) || isWall(to)) return;
    add(to, diagonalBetween(A, B), from.cost + diagonalFactor, from.node);
  }

  /// Goes straight to the goal, or just past a corner, or as far as a window shows. A line that
  /// meets a wall first leads nowhere.
  template <Direction Way>
  void jump(const Origin& from) {
    constexpr Square step = Square{} + Way;
    constexpr bool level = step.y == 0;
    constexpr bool forward = step.x + step.y > 0;
    const WallLines& lines = level ? rows_ : columns_;
    const int bit = level ? lines.bitOf(from.at.y, from.at.x) : lines.bitOf(from.at.x, from.at.y);
    const auto window = [&](int side) {
      const int first = bit + side * lines.stride();
      return forward ? lines.windowFrom(first) : lines.windowTo(first);
    };
    const auto pastCorners = [](std::uint64_t walls) {
      return ~walls & (forward ? walls << 1 : walls >> 1);
    };
    const auto nearest = [](std::uint64_t squares) {
      return forward ? std::countr_zero(squares) : std::countl_zero(squares);
    };

    int length =
        std::min(nearest(pastCorners(window(-1)) | pastCorners(window(1))), WallLines::reach);
    if (level ? goal_.y == from.at.y : goal_.x == from.at.x) {
      const int toGoal = (goal_.x - from.at.x) * step.x + (goal_.y - from.at.y) * step.y;
      if (toGoal > 0) length = std::min(length, toGoal);
    }
    if (nearest(window(0)) <= length) return;
    add({from.at.x + length * step.x, from.at.y + length * step.y}, Way,
        from.cost + length * straightFactor, from.node);
  }

  void add(Square at, Direction heading, int cost, int parent) {
    if (isExpanded(at)) return;
    int& first = firsts_[static_cast<unsigned>(cost + estimate(at)) / unit % span];
    nodes_.push_back(
        {static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y), heading, parent, first});
    first = static_cast<int>(nodes_.size()) - 1;
    ++waiting_;
  }

  Moves movesTo(int index) const {
    Moves moves;
    for (Square at = goal_; index != none; index = nodes_[index].parent) {
      const Node& node = nodes_[index];
      const Square from =
          node.parent == none ? start_ : Square{nodes_[node.parent].x, nodes_[node.parent].y};
      for (; at != from; at = at + opposite(node.heading)) moves.push_back(node.heading);
    }
    std::ranges::reverse(moves);
    return moves;
  }

  Square start_;
  Square goal_;
  WallLines rows_;
  WallLines columns_;
  /// Laid out as `rows_`.
  std::vector<std::uint64_t> expanded_;
  Meter meter_;
  std::vector<Node> nodes_;
  std::array<int, span> firsts_{};
  int waiting_ = 0;
};

}  // namespace

Route routeByJumps(const Board& board, const Effort& effort) {
  return JumpSearch(board, effort).run();
}

}  // namespace cornice::terrain
