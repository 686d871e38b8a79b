#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "cornice.hpp"

namespace cornice::test {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("generate refuses what does not suit the rules") {
  const auto refuses = [](const GenerateOptions& options, const std::string& cause) {
    const Result<Puzzle> puzzle = generate(options);
    REQUIRE(!puzzle);
    CHECK_THAT(puzzle.error().cause, ContainsSubstring(cause));
    CHECK(!puzzle.error().gaveUp);
  };
  refuses({.width = 2, .height = 9}, "a maze needs 3 x 3");
  refuses({.width = -4, .height = 9}, "no room");
  refuses({.width = 4097, .height = 9}, "limit of 4096 x 4096");
  refuses({.width = 9, .height = 9, .throws = 3},
          "throws does not apply to maze, only to curling, ice");
  refuses({.width = 9, .height = 9, .unique = true}, "unique does not apply to maze");
  refuses({.width = 9, .height = 9, .style = MazeStyle::rooms, .confound = true}, "not rooms");
  refuses({.rules = Rules::curling, .width = 65, .height = 9}, "limit of 64 x 64");
  refuses({.rules = Rules::curling, .width = 9, .height = 9, .throws = 0}, "from 1 to 9999");
  refuses({.rules = Rules::ice, .width = 9, .height = 9, .confound = true},
          "does not apply to ice, only to maze");
  refuses({.rules = Rules::ice, .width = 9, .height = 9, .style = MazeStyle::rooms},
          "does not apply to ice, only to maze");
  refuses({.rules = Rules::ice, .width = 2, .height = 1, .throws = 2}, "none can be above 1");
}

TEST_CASE("generate gives curling the limit of ten unless its par is above that") {
  const auto limitAtPar = [](Rules rules, int par) {
    const Puzzle puzzle =
        generate({.rules = rules, .width = 10, .height = 10, .throws = par}).value();
    CHECK(solve(puzzle)->shortest.count == par);
    return puzzle.maxThrows;
  };
  CHECK(limitAtPar(Rules::curling, 10) == 10);
  CHECK(limitAtPar(Rules::curling, 11) == std::nullopt);
  CHECK(limitAtPar(Rules::ice, 3) == std::nullopt);
}

TEST_CASE("generate says that it gave up when it is stopped") {
  const auto puzzle = generate({.rules = Rules::curling, .width = 20, .height = 20, .throws = 15},
                               {.keepGoing = [](const Progress&) { return false; }});
  REQUIRE(!puzzle);
  CHECK(puzzle.error().gaveUp);
}

}  // namespace
}  // namespace cornice::test
