#include <catch2/catch_test_macros.hpp>

#include "board/names.hpp"
#include "cornice.hpp"
#include "support/boards.hpp"
#include "support/legal.hpp"

namespace cornice::test {
namespace {

Route solveCurling(const Board& board, std::optional<int> limit, const Effort& effort = {}) {
  const Puzzle puzzle{.rules = Rules::curling, .board = board, .maxThrows = limit};
  Route route = solve(puzzle, effort).value().shortest;
  REQUIRE(isLegal(puzzle, route));
  return route;
}

}  // namespace

TEST_CASE("the curling statement's examples") {
  CHECK(solveCurling(drawn("32"), 10).count == 1);
  CHECK(solveCurling(drawn("100210/110000/000003/000000/100001/011111"), 10).count == 4);
  CHECK(solveCurling(drawn("112113"), 10).outcome == Outcome::impossible);
  CHECK(lettersOf(solveCurling(drawn("102113"), 10).moves) == "WEEE");
  CHECK(solveCurling(drawn("201111111113"), 10).count == 10);
  CHECK(solveCurling(drawn("2011111111113"), 10).outcome == Outcome::overLimit);
  CHECK(solveCurling(drawn("2011111111113"), std::nullopt).count == 11);
}

TEST_CASE("a limit changes an answer only by refusing it") {
  Random random(3009);
  for (int round = 0; round < 3000; ++round) {
    const Board board = anyBoard(random, 6);
    const int limit = random.between(1, 8);
    CAPTURE(drawing(board), limit);
    const Route free = solveCurling(board, std::nullopt);
    const Route limited = solveCurling(board, limit);
    if (free.outcome == Outcome::impossible) {
      REQUIRE((limited.outcome == Outcome::impossible || limited.outcome == Outcome::overLimit));
    } else if (free.count > limit) {
      REQUIRE(limited.outcome == Outcome::overLimit);
    } else {
      REQUIRE(limited.count == free.count);
    }
  }
}

TEST_CASE("a long search stops when told to, with the bound that it reported") {
  Random random(7);
  Board board = scatteredBoard(64, 64, 45, random);
  board.start = {1, 1};
  board.goal = {62, 62};
  for (const Square open : {board.start, Square{2, 1}, Square{1, 2}, board.goal}) {
    board.setWall(open, false);
  }
  int reported = 0;
  const Route route =
      solveCurling(board, std::nullopt, {.keepGoing = [&](const Progress& progress) {
                     reported = progress.atLeast;
                     return false;
                   }});
  CHECK(route.outcome == Outcome::stopped);
  CHECK(route.atLeast == reported);
  CHECK(reported > 1);
}

}  // namespace cornice::test
