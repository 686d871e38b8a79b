#include "maze/count.hpp"

#include <catch2/catch_test_macros.hpp>

#include "maze/shortest.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

int walksToGoal(const Board& board, Square at, int moves) {
  if (!board.isOpen(at)) return 0;
  if (moves == 0) return at == board.goal;
  int walks = 0;
  for (const Direction heading : directions) walks += walksToGoal(board, at + heading, moves - 1);
  return walks;
}

}  // namespace

TEST_CASE("shortest routes are counted up to a cap") {
  CHECK(maze::countShortestRoutes(Board(6, 6), 1000) == 252);
  CHECK(maze::countShortestRoutes(Board(200, 200), 1000) == 1000);
  CHECK(maze::countShortestRoutes(drawn("S#E"), 1000) == 0);
}

TEST_CASE("the count of shortest routes agrees with trying every walk") {
  Random random(11);
  for (int round = 0; round < 1000; ++round) {
    const Board board = anyBoard(random, 5, 40);
    CAPTURE(drawing(board));
    const auto moves = static_cast<int>(maze::shortestRoute(board).moves.size());
    REQUIRE(maze::countShortestRoutes(board, 1000) == walksToGoal(board, board.start, moves));
  }
}

}  // namespace cornice::test
