#include "play/replay.hpp"

#include <catch2/catch_test_macros.hpp>

#include "board/names.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

std::vector<PlayedStep> played(Rules rules, std::string_view rows, std::string_view letters) {
  return replay({.rules = rules, .board = drawn(rows)}, movesSpelled(letters).value());
}

}  // namespace

TEST_CASE("a throw stops before the block and breaks it for good") {
  const auto steps = played(Rules::curling, "102113", "WEEE");
  REQUIRE(steps.size() == 4);
  CHECK(steps[0].to == Square{1, 0});
  CHECK(steps[0].broken == Square{0, 0});
  CHECK(steps[2].to == Square{3, 0});
  CHECK(steps[3].landing == Landing::arrives);
}

TEST_CASE("a replay ends at the first move that does not come to rest") {
  CHECK(played(Rules::curling, "102113", "EW").back().landing == Landing::refused);
  CHECK(played(Rules::curling, "102113", "NW").back().landing == Landing::fallsOff);
  CHECK(played(Rules::curling, "23001", "EW").back().to == Square{1, 0});
  CHECK(played(Rules::maze, "S.E", "WE").back().landing == Landing::refused);
  CHECK(played(Rules::maze, "S.E", "EEW").size() == 2);
}

}  // namespace cornice::test
