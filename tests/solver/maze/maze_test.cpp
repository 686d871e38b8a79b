#include <catch2/catch_test_macros.hpp>

#include <limits>

#include "board/names.hpp"
#include "cornice.hpp"
#include "rule_sets/maze/corridors.hpp"
#include "rule_sets/maze/cut_off.hpp"
#include "rule_sets/maze/detours.hpp"
#include "support/backtracker_maze.hpp"
#include "support/boards.hpp"
#include "support/legal.hpp"
#include "support/mazes.hpp"
#include "support/plain_maze.hpp"
#include "support/words.hpp"

namespace cornice::test {
namespace {

/// Checks that each route replays, and is move for move that of its plain twin.
Solution solveMaze(const Board& board) {
  const Puzzle puzzle{.rules = Rules::maze, .board = board};
  Solution solution = solve(puzzle).value();
  for (const Route& route : {*solution.left, *solution.right, solution.shortest}) {
    REQUIRE(isLegal(puzzle, route));
  }
  REQUIRE(solution.shortest == plainShortestRoute(board));
  REQUIRE(solution.shortest == maze::routeByDetours(board));
  REQUIRE(solution.shortest == maze::routeByCorridors(board));
  const bool impossible = solution.shortest.outcome == Outcome::impossible;
  REQUIRE(maze::isCutOff(board, std::numeric_limits<int>::max()) == impossible);
  REQUIRE((impossible || !maze::isCutOff(board, board.width())));
  REQUIRE(solution.left == plainFollowWall(board, maze::Hand::left));
  REQUIRE(solution.right == plainFollowWall(board, maze::Hand::right));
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

TEST_CASE("mazes whose sides are near a tile's or a word's match the plain routines") {
  constexpr std::array sides{1, 2, 7, 8, 9, 31, 32, 33, 48, 49, 56, 57, 63, 64, 65, 127, 128, 129};
  Random random(8);
  for (const int width : sides) {
    for (const int height : sides) {
      if (width * height == 1) continue;
      for (const int percent : {0, 10, 20, 30, 35, 38, 41, 60}) {
        CAPTURE(width, height, percent);
        solveMaze(scatteredBoard(width, height, percent, random));
      }
    }
  }
}

TEST_CASE("a start that is shut in is found by the way round its walls") {
  Board board(1000, 1000);
  for (int along = 0; along <= 10; ++along) {
    board.setWall({along, 10});
    board.setWall({10, along});
  }
  CHECK(maze::isCutOff(board, 100));
  CHECK_FALSE(maze::isCutOff(board, 20));
  CHECK(maze::shortestRoute(board).outcome == Outcome::impossible);
  board.setWall({3, 10}, false);
  CHECK(maze::shortestRoute(board) == plainShortestRoute(board));
}

TEST_CASE("long routes match the plain routines") {
  Random random(64);
  for (const int percent : {0, 20, 30, 38, 40}) solveMaze(field(500, percent, random));
  CHECK(solveMaze(spiral(5)).shortest.count == 17);
  CHECK(solveMaze(spiral(201)).shortest.count == 20401);
}

TEST_CASE("the backtracker digs a tree through every room") {
  Random random(5);
  for (int round = 0; round < 200; ++round) {
    const int width = random.between(5, 70);
    const int height = random.between(3, 70);
    Board board = test::backtrackerMaze(width, height, random);
    CAPTURE(drawing(board));
    const int rooms = ((width - 1) / 2) * ((height - 1) / 2);
    REQUIRE(std::ranges::count(drawing(board), '#') == width * height - (2 * rooms - 1));
    REQUIRE(solveMaze(board).shortest.outcome == Outcome::solved);
    // With the goal out of reach, a hand passes each edge of a connected tree twice.
    board.goal = {0, 0};
    REQUIRE(maze::followWall(board, maze::Hand::left).moves.size() == 2 * (2 * rooms - 2));
  }
}

}  // namespace cornice::test
