#include "judge/trials.hpp"

#include <algorithm>
#include <cstdlib>

#include "board/limits.hpp"
#include "board/scatter.hpp"
#include "board/squares.hpp"
#include "rules/curling/search.hpp"

namespace cornice::judge {
namespace {

int trialSide(int least, int most, Random& random) {
  if (random.percent(35)) return most;
  return random.percent(10) ? least : random.between(least, most);
}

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

Board trialMaze(int width, int height, Random& random) {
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
    if (mazeContest.allows(board)) return board;
  }
}

/// A random board's answer is nearly always -1 or small, so this walks toward a chosen one.
void lengthen(Board& board, int throws, Random& random) {
  const auto miss = [&](const Board& candidate) {
    const Route route = curling::fewestThrows(candidate, throws + 1);
    return route.outcome == Outcome::solved ? std::abs(route.count - throws) : throws;
  };
  int least = miss(board);
  for (int tries = 0; tries < 20 * throws && least > 0; ++tries) {
    Board changed = board;
    const Square square = randomSquare(board, random);
    if (square == board.start || square == board.goal) continue;
    changed.setWall(square, board.isOpen(square));
    if (changed.isOpen(square) && random.percent(30)) {
      (random.percent(50) ? changed.start : changed.goal) = square;
    }
    if (const int missed = miss(changed); missed <= least) {
      least = missed;
      board = std::move(changed);
    }
  }
}

Board trialRink(int width, int height, Random& random) {
  const int blockPercent = random.percent(20) ? random.below(10) : random.between(10, 75);
  Board board = scatteredBoard(width, height, blockPercent, random);
  if (random.percent(15)) {
    // Markers in the corners make for the longest slides.
    std::array<Square, 4> corners{
        {{0, 0}, {width - 1, 0}, {0, height - 1}, {width - 1, height - 1}}};
    do random.shuffle(corners);
    while (corners[0] == corners[1]);
    board.setWall(board.start = corners[0], false);
    board.setWall(board.goal = corners[1], false);
  } else if (random.percent(60)) {
    lengthen(board,
             random.between(random.percent(30) ? contestThrowLimit - 1 : 2, contestThrowLimit + 2),
             random);
  }
  return board;
}

}  // namespace

Puzzle trialPuzzle(const Contest& contest, int longestSide, Random& random) {
  const int width = trialSide(contest.leastWidth, longestSide, random);
  const int height = trialSide(contest.leastHeight, longestSide, random);
  return contest.puzzleOf(contest.rules == Rules::maze ? trialMaze(width, height, random)
                                                       : trialRink(width, height, random));
}

}  // namespace cornice::judge
