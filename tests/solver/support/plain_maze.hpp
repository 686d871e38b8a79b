#pragma once

// The plain twins of the tuned maze routines.

#include <algorithm>
#include <optional>
#include <queue>
#include <vector>

#include "board/squares.hpp"
#include "rule_sets/maze/walk.hpp"
#include "rule_sets/maze/wall_follower.hpp"

namespace cornice::test {

inline Route plainShortestRoute(const Board& board) {
  std::vector<std::optional<Direction>> entries(areaOf(board));
  const auto entry = [&](Square at) -> auto& { return entries[indexOf(board, at)]; };

  std::queue<Square> wave;
  for (wave.push(board.start); !wave.empty() && !entry(board.goal); wave.pop()) {
    for (const Direction heading : directions) {
      const Square next = wave.front() + heading;
      if (!board.isOpen(next) || next == board.start || entry(next)) continue;
      entry(next) = heading;
      wave.push(next);
    }
  }
  if (!entry(board.goal)) return {.outcome = Outcome::impossible};

  Moves moves;
  for (Square at = board.goal; at != board.start; at = at + opposite(moves.back())) {
    moves.push_back(*entry(at));
  }
  std::ranges::reverse(moves);
  return maze::arrival(std::move(moves));
}

inline double plainShortestRouteCount(const Board& board) {
  std::vector<int> distances(areaOf(board), -1);
  std::vector<double> routes(distances.size());
  distances[indexOf(board, board.start)] = 0;
  routes[indexOf(board, board.start)] = 1;
  std::queue<Square> wave;
  for (wave.push(board.start); !wave.empty(); wave.pop()) {
    const int from = indexOf(board, wave.front());
    for (const Direction heading : directions) {
      const Square next = wave.front() + heading;
      if (!board.isOpen(next)) continue;
      const int to = indexOf(board, next);
      if (distances[to] < 0) {
        distances[to] = distances[from] + 1;
        wave.push(next);
      }
      if (distances[to] == distances[from] + 1) routes[to] += routes[from];
    }
  }
  return routes[indexOf(board, board.goal)];
}

inline Route plainFollowWall(const Board& board, maze::Hand hand) {
  Moves moves;
  Square at = board.start;
  const std::optional<Direction> first = maze::firstHeading(board);
  while (!first && at != board.goal && board.isOpen(at + Direction::north)) {
    moves.push_back(Direction::north);
    at = at + Direction::north;
  }

  std::vector<bool> left(std::size_t{4} * areaOf(board));
  for (Direction heading = first.value_or(Direction::south); at != board.goal; at = at + heading) {
    const auto ways = waysInOrder(hand, heading);
    const auto way = std::ranges::find_if(ways, [&](Direction d) { return board.isOpen(at + d); });
    if (way == ways.end()) return {.outcome = Outcome::impossible};
    heading = *way;

    auto leftBefore = left[indexOf(board, at) * 4 + static_cast<int>(heading)];
    if (leftBefore) return {.outcome = Outcome::loops, .moves = std::move(moves)};
    leftBefore = true;
    moves.push_back(heading);
  }
  return maze::arrival(std::move(moves));
}

}  // namespace cornice::test
