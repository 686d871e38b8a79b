#include "rule_sets/terrain/generator/key_maze.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "board/special_kinds.hpp"
#include "board/squares.hpp"
#include "rule_sets/maze/generator/generator.hpp"
#include "rule_sets/maze/shortest.hpp"
#include "rules/checks.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice::terrain {
namespace {

CORNICE_PHRASE(keysOutOfRange, "keys-out-of-range",
               "a board of {width} x {height} may have from 0 to {most} keys");
CORNICE_PHRASE(noRoomForKeys, "no-room-for-keys",
               "found no {width} x {height} maze with room for {count} {count|key|keys}");

/// Only a small maze ever lacks the branches for its keys.
constexpr int mostMazesTried = 300;
constexpr int squaresOfMazesTried = 1 << 22;
/// A key just beside the way would be picked up in passing.
constexpr int leastDepth = 2;

/// The far end of what branches off the way to the goal at one of its squares.
struct Branch {
  Square end{};
  int depth = 0;
};

std::vector<Square> wayToGoal(const Board& board) {
  std::vector<Square> way{board.start};
  for (const Direction move : maze::shortestRoute(board).moves) way.push_back(way.back() + move);
  return way;
}

/// One for each square of the way.
std::vector<Branch> branchesOff(Board unvisited, const std::vector<Square>& way) {
  for (const Square square : way) unvisited.setWall(square);
  std::vector<Branch> branches;
  for (const Square root : way) {
    std::vector<Branch> queue{{root, 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto [at, depth] = queue[next];
      for (const Direction heading : directions) {
        if (!unvisited.isOpen(at + heading)) continue;
        unvisited.setWall(at + heading);
        queue.push_back({at + heading, depth + 1});
      }
    }
    branches.push_back(queue.back());
  }
  return branches;
}

/// Between two walls, where not even a diagonal slips past.
bool suitsDoor(const Board& board, Square at) {
  using enum Direction;
  return (!board.isOpen(at + west) && !board.isOpen(at + east)) ||
         (!board.isOpen(at + north) && !board.isOpen(at + south));
}

/// Shares the way among the doors. A key takes the deepest branch before its door that is still
/// free, so a player often passes a key's branch long before its door. False if there is no room.
bool addKeysAndDoors(Board& board, int keys) {
  const std::vector<Square> way = wayToGoal(board);
  std::vector<Branch> branches = branchesOff(board, way);
  const int last = static_cast<int>(way.size()) - 1;
  int door = 0;
  for (int letter = 0; letter < keys; ++letter) {
    door = std::max(door + 1, last * (letter + 1) / (keys + 1));
    while (door < last && !suitsDoor(board, way[door])) ++door;
    if (door >= last) return false;
    Branch& deepest =
        *std::ranges::max_element(branches.begin(), branches.begin() + door, {}, &Branch::depth);
    if (deepest.depth < leastDepth) return false;
    board.setSpecial(way[door], specialWith(Effect::door, letter));
    board.setSpecial(deepest.end, specialWith(Effect::key, letter));
    deepest.depth = 0;
  }
  return true;
}

}  // namespace

Result<Board> keyMaze(const GenerateOptions& options, Random& random) {
  const int width = options.width;
  const int height = options.height;
  const int most = std::min(pairCount, mostCollectables(width, height));
  if (options.keys < 0 || options.keys > most) return failure(keysOutOfRange, width, height, most);
  const GenerateOptions order{.width = width, .height = height, .style = MazeStyle::unbiased};
  const int tries = std::clamp(squaresOfMazesTried / (width * height), 2, mostMazesTried);
  for (int tried = 0; tried < tries; ++tried) {
    CORNICE_TRY(board, maze::generator.board(order, random, {}));
    if (addKeysAndDoors(board, options.keys)) return std::move(board);
  }
  return givingUp(say(noRoomForKeys, width, height, options.keys));
}

}  // namespace cornice::terrain
