#include "rule_sets/maze/recordings/walker.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

#include "support/boards.hpp"

namespace cornice::test {

using maze::Hand;
using maze::Pace;
using maze::Reason;
using maze::recordWalk;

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
  CHECK(reasons(".../.S./..E", Hand::left, 2) == std::vector{seeksWall, findsWall, towardHand});
}

TEST_CASE("a walker keeps a wall under its hand") {
  Random random(5);
  for (int round = 0; round < 500; ++round) {
    const Board board = anyBoard(random, 9, 50);
    CAPTURE(drawing(board));
    const Hand hand = round % 2 == 0 ? Hand::left : Hand::right;
    const maze::Walk walk = recordWalk(board, hand, 1000);
    REQUIRE(std::ranges::all_of(walk.paces, [&](const Pace& pace) {
      return pace.wall ? !board.isOpen(*pace.wall) : pace.reason == Reason::seeksWall;
    }));
  }
}

}  // namespace cornice::test
