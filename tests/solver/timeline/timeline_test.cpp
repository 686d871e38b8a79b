#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <numeric>

#include "board/squares.hpp"
#include "rules/curling/recordings/textbook.hpp"
#include "rules/curling/search.hpp"
#include "rules/maze/recordings/walker.hpp"
#include "rules/maze/recordings/wave.hpp"
#include "rules/maze/shortest.hpp"
#include "support/boards.hpp"

namespace cornice::test {

using namespace timeline;
using maze::Hand;

namespace {

template <typename Item, typename Field>
std::vector<Field> each(const std::vector<Item>& items, Field Item::* field) {
  std::vector<Field> fields(items.size());
  std::ranges::transform(items, fields.begin(), field);
  return fields;
}

}  // namespace

TEST_CASE("a walker gives the reason for each step") {
  using enum Reason;
  const auto reasons = [](std::string_view rows, Hand hand, int most) {
    return each(recordWalk(drawn(rows), hand, most).paces, &Pace::reason);
  };
  CHECK(reasons("#.#/S.E", Hand::left, 9) == std::vector{ahead, towardHand, back, towardHand});
  CHECK(reasons("#E/S.", Hand::right, 9) == std::vector{ahead, awayFromHand});
  CHECK(reasons(".../.S./..E", Hand::left, 2) == std::vector{seeksWall, towardHand});
}

TEST_CASE("a walker keeps a wall under its hand, and its visits add up to its walk") {
  Random random(5);
  for (int round = 0; round < 500; ++round) {
    const Board board = anyBoard(random, 9, 50);
    CAPTURE(drawing(board));
    const Hand hand = round % 2 == 0 ? Hand::left : Hand::right;
    const Walk walk = recordWalk(board, hand, 1000);
    REQUIRE(std::ranges::all_of(walk.paces, [&](const Pace& pace) {
      return pace.wall ? !board.isOpen(*pace.wall) : pace.reason == Reason::seeksWall;
    }));
    const auto visits = countVisits(board, hand);
    REQUIRE(std::accumulate(visits.begin(), visits.end(), 0) == walk.paces.size() + 1);
  }
}

TEST_CASE("the wave stops at the goal's ring, and counts down along the way back") {
  CHECK(recordWave(drawn("S.E./.#..")).distances == std::vector{0, 1, 2, -1, 1, -1, -1, -1});
  CHECK(recordWave(drawn(".S.#E")).rings == std::vector{1, 2});
  Random random(6);
  for (int round = 0; round < 500; ++round) {
    const Board board = anyBoard(random, 12, 40);
    CAPTURE(drawing(board));
    const Wave wave = recordWave(board);
    Square at = board.goal;
    int distance = maze::shortestRoute(board).count - 1;
    REQUIRE(wave.distances[indexOf(board, at)] == distance);
    for (const Direction way : wave.wayBack) {
      at = at + way;
      REQUIRE(wave.distances[indexOf(board, at)] == --distance);
    }
  }
}

TEST_CASE("the textbook search says why it takes a throw back") {
  using enum Act;
  const auto acts = [](int limit) {
    return each(recordTextbook(drawn("2013"), limit, {99, 99}).events, &Event::act);
  };
  CHECK(acts(1) == std::vector{tries, tries, tries, atLimit, tries});
  CHECK(acts(10) == std::vector{tries, tries, tries, tries, tries, tries, cannotImprove, tries});
}

TEST_CASE("the textbook search caps its events and its work separately") {
  const Board board = drawn("100210/110000/000003/000000/100001/011111");
  const Textbook whole = recordTextbook(board, 10, {9999, 9999});
  const Textbook cut = recordTextbook(board, 10, {5, whole.tally.positions});
  CHECK(whole.whole);
  CHECK_FALSE(cut.whole);
  CHECK(cut.events.size() == 5);
  CHECK(cut.tally.finished);
  CHECK(cut.best == 4);
  CHECK_FALSE(recordTextbook(board, 10, {5, whole.tally.positions - 1}).tally.finished);
  CHECK(tallyOwnSearch(board, 10, 9999).positions == curling::search(board, 10).positions);
}

TEST_CASE("the textbook search finds the fewest throws") {
  Random random(7);
  for (int round = 0; round < 300; ++round) {
    const Board board = anyBoard(random, 7);
    CAPTURE(drawing(board));
    REQUIRE(recordTextbook(board, 6, {0, 99999}).best.value_or(0) ==
            curling::fewestThrows(board, 6).count);
  }
}

}  // namespace cornice::test
