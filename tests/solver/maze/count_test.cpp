#include <catch2/catch_test_macros.hpp>

#include "rule_sets/maze/rules.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

int shortestRoutes(const Board& board) {
  return maze::ruleSet.countSolutions({.board = board}, 0, {}).value();
}

int walksToGoal(const Board& board, Square at, int moves) {
  if (!board.isOpen(at)) return 0;
  if (moves == 0) return at == board.goal;
  int walks = 0;
  for (const Direction heading : directions) walks += walksToGoal(board, at + heading, moves - 1);
  return walks;
}

}  // namespace

TEST_CASE("shortest routes are counted up to a cap") {
  CHECK(shortestRoutes(Board(6, 6)) == 252);
  CHECK(shortestRoutes(Board(200, 200)) == 1000);
  CHECK(shortestRoutes(drawn("S#E")) == 0);
}

TEST_CASE("the count of shortest routes agrees with trying every walk") {
  Random random(11);
  for (int round = 0; round < 1000; ++round) {
    const Board board = anyBoard(random, 5, 40);
    CAPTURE(drawing(board));
    const auto moves = static_cast<int>(maze::shortestRoute(board).moves.size());
    REQUIRE(shortestRoutes(board) == walksToGoal(board, board.start, moves));
  }
}

}  // namespace cornice::test
