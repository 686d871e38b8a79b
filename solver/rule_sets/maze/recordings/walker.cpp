#include "rule_sets/maze/recordings/walker.hpp"

#include <algorithm>
#include <cstddef>
#include <ranges>

namespace cornice::maze {
namespace {

/// Beside the walker, or else the corner that it has just passed.
std::optional<Square> wallUnder(const Board& board, Hand hand, Square from, Direction way) {
  const Direction side = waysInOrder(hand, way).front();
  for (const Square wall : {from + way + side, from + side}) {
    if (!board.isOpen(wall)) return wall;
  }
  return std::nullopt;
}

}  // namespace

Walk recordWalk(const Board& board, Hand hand, int mostMoves) {
  const std::optional<Direction> first = firstHeading(board);
  Walk walk{followWall(board, hand), first.value_or(Direction::north)};
  Square at = board.start;
  Direction heading = first.value_or(Direction::south);
  bool seeking = !first;
  for (const Direction way : walk.route.moves | std::views::take(mostMoves)) {
    if (seeking && !board.isOpen(at + Direction::north)) {
      walk.paces.push_back({at, at, heading, Reason::findsWall, at + Direction::north});
      seeking = false;
    }
    if (seeking) {
      walk.paces.push_back({at, at + way, way, Reason::seeksWall, std::nullopt});
    } else {
      const auto ways = waysInOrder(hand, heading);
      const auto reason = static_cast<Reason>(std::ranges::find(ways, way) - ways.begin());
      walk.paces.push_back({at, at + way, way, reason, wallUnder(board, hand, at, way)});
      heading = way;
    }
    at = at + way;
  }
  return walk;
}

}  // namespace cornice::maze
