#include <catch2/catch_test_macros.hpp>

#include "board/names.hpp"
#include "board/words.hpp"
#include "cornice.hpp"
#include "support/boards.hpp"
#include "support/legal.hpp"

namespace cornice::test {
namespace {

Solution solveMaze(const Board& board) {
  const Puzzle puzzle{.rules = Rules::maze, .board = board};
  Solution solution = solve(puzzle).value();
  for (const Route& route : {*solution.left, *solution.right, solution.shortest}) {
    REQUIRE(isLegal(puzzle, route));
  }
  return solution;
}

std::string mazeAnswers(std::string_view rows) {
  const Solution solution = solveMaze(drawn(rows));
  const auto answer = [](const Route& route) {
    return route.outcome == Outcome::solved ? words(route.count) : words(nameOf(route.outcome));
  };
  return words(answer(*solution.left), " ", answer(*solution.right), " ",
               answer(solution.shortest));
}

std::string leftHandMoves(std::string_view rows) {
  return lettersOf(solveMaze(drawn(rows)).left->moves);
}

}  // namespace

TEST_CASE("the maze statement's examples") {
  CHECK(mazeAnswers("########/#......#/#.####.#/#.####.#/#.####.#/#.####.#/#...#..#/#S#E####") ==
        "37 5 5");
  CHECK(mazeAnswers("#########/#.#.#.#.#/S.......E/#.#.#.#.#/#########") == "17 17 9");
}

TEST_CASE("mazes that no contest would set") {
  CHECK(mazeAnswers("SE") == "2 2 2");
  CHECK(mazeAnswers("#####/S.#.E/#####") == "loops loops impossible");
  CHECK(mazeAnswers("S#E") == "impossible impossible impossible");
  CHECK(mazeAnswers("#######/S.....#/#.....#/#..E..#/#.....#/#.....#/#######") == "loops loops 6");
  CHECK(mazeAnswers("......./......./...S.../......./......E") == "10 16 6");
  CHECK(mazeAnswers("####/#..S/#.##/#..E/####") == "7 7 7");
}

TEST_CASE("the first heading") {
  // The edge wins over a wall, though north comes before south.
  CHECK(leftHandMoves(".#E/.S.") == "WNSEEN");
  // Of two walls, the west one is behind the walker.
  CHECK(leftHandMoves(".E./#S#/...") == "N");
  // The northward approach may arrive.
  CHECK(leftHandMoves(".../.E./.../.S./...") == "NN");
}

TEST_CASE("a loop ends just before it would repeat, and the approach does not count") {
  CHECK(leftHandMoves("#####/S.#.E/#####") == "EW");
  CHECK(leftHandMoves("E#.../##.../...S./.....") == "NNESSSWWWWNEENNE");
}

TEST_CASE("on seeded mazes, routes are legal and no hand beats the shortest") {
  Random random(3083);
  for (int round = 0; round < 3000; ++round) {
    const Board board = anyBoard(random, 14, 50);
    CAPTURE(drawing(board));
    const Solution solution = solveMaze(board);
    for (const Route& walk : {*solution.left, *solution.right}) {
      if (walk.outcome != Outcome::solved) continue;
      REQUIRE(solution.shortest.outcome == Outcome::solved);
      REQUIRE(solution.shortest.count <= walk.count);
    }
  }
}

}  // namespace cornice::test
