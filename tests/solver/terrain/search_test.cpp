// The tuned searches, on boards too large for the plain twin. `cheapestRoute` stands in for it, and
// specials_test.cpp holds both to the twin on small ones.

#include <catch2/catch_test_macros.hpp>

#include "cornice.hpp"
#include "rule_sets/terrain/landmarks.hpp"
#include "rules/cheapest.hpp"
#include "support/plain_specials.hpp"

namespace cornice::test {
namespace {

void requireCheapest(const Puzzle& puzzle) {
  const Route plain = cheapestRoute(Position(puzzle), {});
  const Route route = solve(puzzle).value().shortest;
  REQUIRE(route.outcome == plain.outcome);
  REQUIRE(route.count == plain.count);
  if (route.outcome != Outcome::solved) return;
  REQUIRE(PlainGame(puzzle).costOfWin(route.moves) == route.count);
}

Puzzle terrainOn(Board board, Diagonals diagonals) {
  return {.rules = Rules::terrain, .board = std::move(board), .diagonals = diagonals};
}

/// Half have a side within one of a multiple of 64, where words of bits end.
Board boardOfAnyShape(Random& random) {
  const int side = random.percent(50) ? 64 * random.between(1, 2) + random.between(-1, 1)
                                      : random.between(2, 150);
  const int walls = random.pick(std::array{0, 1, 3, 10, 20, 35});
  const Board board = scatteredBoard(side, random.between(1, 40), walls, random);
  return random.percent(50) ? board : transposed(board);
}

TEST_CASE("terrain: open ground and mazes, under each kind of diagonal", "[terrain]") {
  Random random(1);
  for (int round = 0; round < 4500; ++round) {
    CAPTURE(round);
    const auto diagonals = static_cast<Diagonals>(std::min(round % 6, 2));
    const GenerateOptions maze{.width = random.between(3, 70),
                               .height = random.between(3, 70),
                               .seed = static_cast<std::uint32_t>(round),
                               .style = static_cast<MazeStyle>(round % 5)};
    requireCheapest(
        terrainOn(random.percent(75) ? boardOfAnyShape(random) : generate(maze)->board, diagonals));
  }
}

TEST_CASE("terrain: rough ground, sparse and dense", "[terrain]") {
  Random random(2);
  for (int round = 0; round < 900; ++round) {
    CAPTURE(round);
    Board board = boardOfAnyShape(random);
    for (int left = random.below(areaOf(board)) / 3; left > 0; --left) {
      sprinkle(board, round % 2 == 0 ? "23456789" : "9", random);
    }
    requireCheapest(terrainOn(board, static_cast<Diagonals>(round % 3)));
  }
}

TEST_CASE("terrain: legs between gems and keys, among every other kind", "[terrain]") {
  Random random(3);
  int byLandmarks = 0;
  for (int round = 0; round < 900; ++round) {
    Board board = anyBoard(random, 9, 30);
    if (round % 2 == 0) addAnySpecials(board, random);
    sprinkle(board, round % 3 == 0 ? "****" : "aabAABB****", random);
    CAPTURE(round, rowsOf(board));
    byLandmarks += terrain::hasFewLandmarks(board, censusOf(board)) ? 1 : 0;
    requireCheapest(terrainOn(board, static_cast<Diagonals>(random.below(3))));
  }
  CHECK(byLandmarks > 300);
}

TEST_CASE("terrain: each tuned search can be stopped, with a bound that holds", "[terrain]") {
  Random random(4);
  for (const std::string_view symbols : {"", "9", "****"}) {
    CAPTURE(symbols);
    Board board = scatteredBoard(500, 500, 20, random);
    board.start = {100, 100};
    board.goal = {499, 400};
    for (const Square end : {board.start, board.goal, Square{498, 400}}) board.setWall(end, false);
    sprinkle(board, symbols, random);
    const Puzzle puzzle = terrainOn(board, Diagonals::octile);
    const Route stopped =
        solve(puzzle, {.keepGoing = [](const Progress&) { return false; }})->shortest;
    CHECK(stopped.outcome == Outcome::stopped);
    CHECK((stopped.atLeast > 0 && stopped.atLeast <= solve(puzzle)->shortest.count));
  }
}

}  // namespace
}  // namespace cornice::test
