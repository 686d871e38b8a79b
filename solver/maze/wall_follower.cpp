#include "maze/wall_follower.hpp"

#include <algorithm>
#include <vector>

#include "maze/walk.hpp"

namespace cornice::maze {

std::optional<Direction> firstHeading(const Board& board) {
  for (const Direction behind : directions) {
    if (!board.contains(board.start + behind)) return opposite(behind);
  }
  for (const Direction behind : directions) {
    if (board.isWall(board.start + behind)) return opposite(behind);
  }
  return std::nullopt;
}

Route followWall(const Board& board, Hand hand) {
  Moves moves;
  Square at = board.start;
  const std::optional<Direction> first = firstHeading(board);
  while (!first && at != board.goal && board.isOpen(at + Direction::north)) {
    moves.push_back(Direction::north);
    at = at + Direction::north;
  }

  std::vector<bool> left(std::size_t{4} * board.width() * board.height());
  for (Direction heading = first.value_or(Direction::south); at != board.goal; at = at + heading) {
    const auto ways = waysInOrder(hand, heading);
    const auto way = std::ranges::find_if(ways, [&](Direction d) { return board.isOpen(at + d); });
    if (way == ways.end()) return {.outcome = Outcome::impossible};
    heading = *way;

    auto leftBefore = left[(at.y * board.width() + at.x) * 4 + static_cast<int>(heading)];
    if (leftBefore) return {.outcome = Outcome::loops, .moves = std::move(moves)};
    leftBefore = true;
    moves.push_back(heading);
  }
  return arrival(std::move(moves));
}

}  // namespace cornice::maze
