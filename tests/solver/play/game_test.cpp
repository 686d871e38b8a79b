#include "play/game.hpp"

#include <catch2/catch_test_macros.hpp>

#include "board/names.hpp"
#include "rules/registry.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

Turn lastTurn(const Puzzle& puzzle, std::string_view letters) {
  Moves before = movesSpelled(letters).value();
  const Direction move = before.back();
  before.pop_back();
  return takeTurn(puzzle, before, move);
}

Puzzle curlingOn(std::string_view rows) { return {Rules::curling, drawn(rows), 10}; }

/// Some moves at random, as long as the game goes on.
Moves wander(const Puzzle& puzzle, Random& random) {
  Moves moves;
  for (int tries = random.below(8); tries > 0; --tries) {
    const Direction move = random.pick(directions);
    const Turn turn = takeTurn(puzzle, moves, move);
    const bool goesOn = turn.step.landing == Landing::rests && turn.standing == Standing::playing;
    if (goesOn) moves.push_back(move);
  }
  return moves;
}

}  // namespace

TEST_CASE("ten throws win and eleven do not") {
  CHECK(lastTurn(curlingOn("201111111113"), "EEEEEEEEEE").standing == Standing::won);
  CHECK(lastTurn(curlingOn("2011111111113"), "EEEEEEEEE").standing == Standing::playing);
  CHECK(lastTurn(curlingOn("2011111111113"), "EEEEEEEEEE").standing == Standing::outOfThrows);
  CHECK(lastTurn(curlingOn("2011111111113"), "EEEEEEEEEEE").standing == Standing::outOfThrows);
  CHECK(bestContinuation(curlingOn("2011111111113"), Moves(10, Direction::east)).moves.empty());
}

TEST_CASE("a refused move costs nothing, and a maze counts its start") {
  CHECK(lastTurn(curlingOn("102113"), "E").score == 0);
  CHECK(lastTurn(curlingOn("102113"), "N").standing == Standing::offBoard);
  CHECK(lastTurn({.board = drawn("S.E"), .maxThrows = 1}, "EE").standing == Standing::won);
  CHECK(lastTurn({.board = drawn("S.E")}, "EE").score == 3);
}

TEST_CASE("a run follows its corridor to a junction, a dead end or the goal", "[game]") {
  const auto run = [](const Puzzle& puzzle, std::string_view before, Direction move) {
    return lettersOf(runToJunction(puzzle, movesSpelled(before).value(), move));
  };
  const Puzzle maze{.board = drawn("S..##/##.##/...../.###E/####.")};
  CHECK(run(maze, "", Direction::east) == "EESS");
  CHECK(run(maze, "EESS", Direction::west) == "WWS");
  CHECK(run(maze, "EESS", Direction::east) == "EES");
  CHECK(run(maze, "", Direction::south) == "S");
  CHECK(run({.board = drawn("S..#E/.#.##/...##")}, "", Direction::east) == "EESSWWNN");
  CHECK(run({.board = drawn("S.../..../...E")}, "", Direction::east) == "E");
  CHECK(run(curlingOn("201111111113"), "", Direction::east) == "E");
}

TEST_CASE("the player faces an open way", "[game]") {
  CHECK(openWay({.board = drawn("#S#/#.#/#E#")}) == Direction::south);
  CHECK(openWay({.board = drawn("#E#/#.#/#S#")}) == Direction::north);
  CHECK(openWay({.board = drawn("E.S")}) == Direction::west);
}

TEST_CASE("stars go for excess and for help, but a win keeps one", "[game]") {
  CHECK(starsFor(10, 10, 0, false) == 3);
  CHECK(starsFor(11, 10, 0, false) == 2);
  CHECK(starsFor(15, 10, 0, false) == 2);
  CHECK(starsFor(16, 10, 0, false) == 1);
  CHECK(starsFor(10, 10, 4, false) == 2);
  CHECK(starsFor(11, 10, 1, false) == 1);
  CHECK(starsFor(99, 10, 1, false) == 1);
  CHECK(starsFor(10, 10, 0, true) == 1);
}

TEST_CASE("following the hints wins in exactly the stated number of moves") {
  Random random(9);
  int wins = 0;
  for (int round = 0; round < 3000; ++round) {
    const RuleSet& rules = random.pick(ruleSets());
    const Puzzle puzzle{rules.rules, anyBoard(random, 9, 45), rules.defaultLimit};
    Moves moves = wander(puzzle, random);
    CAPTURE(drawing(puzzle.board), rules.name, lettersOf(moves));
    for (auto left = bestContinuation(puzzle, moves).moves.size(); left > 0; --left) {
      const Moves way = bestContinuation(puzzle, moves).moves;
      REQUIRE(way.size() == left);
      REQUIRE(takeTurn(puzzle, moves, way[0]).standing ==
              (left == 1 ? Standing::won : Standing::playing));
      moves.push_back(way[0]);
      wins += left == 1;
    }
  }
  CHECK(wins > 1000);
}

}  // namespace cornice::test
