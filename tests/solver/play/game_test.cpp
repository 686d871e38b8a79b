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
  CHECK(lastTurn(curlingOn("2011111111113"), "EEEEEEEEEE").standing == Standing::playing);
  CHECK(lastTurn(curlingOn("2011111111113"), "EEEEEEEEEEE").standing == Standing::pastLimit);
  CHECK(bestContinuation(curlingOn("2011111111113"), Moves(10, Direction::east)).moves.empty());
}

TEST_CASE("a refused move costs nothing, and a maze counts its start") {
  CHECK(lastTurn(curlingOn("102113"), "E").score == 0);
  CHECK(lastTurn(curlingOn("102113"), "N").standing == Standing::offBoard);
  CHECK(lastTurn({.board = drawn("S.E"), .maxThrows = 1}, "EE").standing == Standing::won);
  CHECK(lastTurn({.board = drawn("S.E")}, "EE").score == 3);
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
