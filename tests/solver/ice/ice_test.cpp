#include <catch2/catch_test_macros.hpp>

#include "board/names.hpp"
#include "rule_sets/ice/search.hpp"
#include "support/boards.hpp"
#include "support/legal.hpp"
#include "support/plain_ice.hpp"

namespace cornice::test {

TEST_CASE("on ice the edge stops the stone, blocks stay, and the goal counts in mid-slide") {
  CHECK(lettersOf(ice::fewestSlides(drawn("S../.../#E.")).moves) == "ESW");
  CHECK(ice::fewestSlides(drawn("S.#E")).outcome == Outcome::impossible);
  CHECK(ice::fewestSlides(drawn("S../.E./...")).outcome == Outcome::impossible);
  CHECK(ice::fewestSlides(drawn("S.E..")).count == 1);
}

TEST_CASE("the ice search agrees with the plain one") {
  Random random(5);
  for (int round = 0; round < 3000; ++round) {
    const Board board = round % 4 == 0 ? anyBoard(random, 140, 20) : anyBoard(random, 12, 40);
    CAPTURE(drawing(board));
    const Route route = ice::fewestSlides(board);
    const IceAnswer plain = plainIce(board);
    REQUIRE(route.count == plain.slides);
    REQUIRE(ice::countSolutions(board) == std::min(plain.solutions, 1000.0));
    REQUIRE(isLegal({.rules = Rules::ice, .board = board}, route));
  }
}

}  // namespace cornice::test
