#include "rules/maze/recordings/walker.hpp"

#include <algorithm>
#include <cstddef>
#include <ranges>

#include "board/squares.hpp"

namespace cornice::timeline {
namespace {

/// Beside the walker, or else the corner that it has just passed.
std::optional<Square> wallUnder(const Board& board, maze::Hand hand, Square from, Direction way) {
  const Direction side = maze::waysInOrder(hand, way).front();
  for (const Square wall : {from + way + side, from + side}) {
    if (!board.isOpen(wall)) return wall;
  }
  return std::nullopt;
}

}  // namespace

Walk recordWalk(const Board& board, maze::Hand hand, int mostPaces) {
  const std::optional<Direction> first = maze::firstHeading(board);
  Walk walk{maze::followWall(board, hand), first.value_or(Direction::north)};
  Square at = board.start;
  Direction heading = first.value_or(Direction::south);
  bool seeking = !first;
  for (const Direction way : walk.route.moves | std::views::take(mostPaces)) {
    seeking = seeking && board.isOpen(at + Direction::north);
    if (seeking) {
      walk.paces.push_back({at, at + way, Reason::seeksWall, std::nullopt});
    } else {
      const auto ways = maze::waysInOrder(hand, heading);
      const auto reason = static_cast<Reason>(std::ranges::find(ways, way) - ways.begin());
      walk.paces.push_back({at, at + way, reason, wallUnder(board, hand, at, way)});
      heading = way;
    }
    at = at + way;
  }
  return walk;
}

std::vector<std::uint8_t> countVisits(const Board& board, maze::Hand hand) {
  std::vector<std::uint8_t> visits(areaOf(board));
  const auto visit = [&](Square square) { ++visits[indexOf(board, square)]; };
  Square at = board.start;
  visit(at);
  for (const Direction way : maze::followWall(board, hand).moves) {
    at = at + way;
    visit(at);
  }
  return visits;
}

}  // namespace cornice::timeline
