#include "rule_sets/maze/contest/trials.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "board/squares.hpp"
#include "rule_sets/maze/contest/contest.hpp"

namespace cornice::maze {
namespace {

/// Opens walls until no more can go without closing a loop. Depth first makes long corridors.
void growTree(Board& board, bool depthFirst, Random& random) {
  std::vector<Square> tips;
  for (const Square square : squaresOf(board, 1)) {
    if (board.isOpen(square)) tips.push_back(square);
  }
  const auto canOpen = [&](Square square) {
    const auto isOpen = [&](Direction way) { return board.isOpen(square + way); };
    return isInside(board, square) && board.isWall(square) &&
           std::ranges::count_if(directions, isOpen) == 1;
  };
  while (!tips.empty()) {
    if (!depthFirst) std::swap(tips.back(), tips[random.below(tips.size())]);
    auto ways = directions;
    random.shuffle(ways);
    const Square tip = tips.back();
    const auto way = std::ranges::find_if(ways, [&](Direction d) { return canOpen(tip + d); });
    if (way == ways.end()) {
      tips.pop_back();
    } else {
      board.setWall(tips.emplace_back(tip + *way), false);
    }
  }
}

enum class Hedges : std::uint8_t { scattered, corridors, branches, serpent, fishbone };

/// Whether the pattern begins with that square open.
bool isDug(Hedges hedges, Square square, int width) {
  const auto [x, y] = square;
  switch (hedges) {
    // One corridor through every other row: a long shortest route.
    case Hedges::serpent: return y % 2 == 1 || x == (y % 4 == 0 ? 1 : width - 2);
    // Two squares in three are open and none is on a loop: the longest walks.
    case Hedges::fishbone: return x == 1 || y % 3 == 2 || (x > 2 && x % 2 == y % 3);
    default: return square == Square{1, 1};
  }
}

Board hedgesWithoutDoors(int width, int height, Random& random) {
  const auto hedges = random.percent(40) ? Hedges::scattered : static_cast<Hedges>(random.below(5));
  const int wallPercent = random.percent(10) ? 0 : random.between(5, 45);
  Board board(width, height);
  for (const Square square : squaresOf(board)) board.setWall(square);
  for (const Square square : squaresOf(board, 1)) {
    board.setWall(square, hedges == Hedges::scattered ? random.percent(wallPercent)
                                                      : !isDug(hedges, square, width));
  }
  if (hedges != Hedges::scattered) growTree(board, hedges == Hedges::corridors, random);
  return board;
}

/// The squares of the border that touch an open one.
std::vector<Square> doorways(const Board& board) {
  std::vector<Square> found;
  for (const Square square : squaresOf(board)) {
    const auto leadsIn = [&](Direction way) {
      return !board.contains(square + opposite(way)) && board.isOpen(square + way);
    };
    if (std::ranges::any_of(directions, leadsIn)) found.push_back(square);
  }
  return found;
}

}  // namespace

Board trialBoard(int width, int height, Random& random) {
  while (true) {
    Board board = hedgesWithoutDoors(width, height, random);
    std::vector<Square> doors = doorways(board);
    if (doors.empty()) continue;
    random.shuffle(doors);
    board.start = doors.back();
    // With the goal close by, one hand walks nearly the whole maze.
    const auto apart = [&](Square door) { return distance(door, board.start); };
    const auto nearness = [&](Square door) {
      return apart(door) > 1 ? apart(door) : width + height;
    };
    const int choice = random.below(4);
    board.goal = choice == 0   ? std::ranges::min(doors, {}, nearness)
                 : choice == 1 ? std::ranges::max(doors, {}, apart)
                               : doors.front();
    board.setWall(board.start, false);
    board.setWall(board.goal, false);
    if (contest.allows(board)) return board;
  }
}

}  // namespace cornice::maze
