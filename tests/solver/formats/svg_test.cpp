#include <catch2/catch_test_macros.hpp>

#include "cornice.hpp"
#include "formats/written.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

std::string svgOf(const Puzzle& puzzle, const WriteOptions& options = {}) {
  return write({&puzzle, 1}, Format::svg, options).value();
}

}  // namespace

TEST_CASE("an SVG shows the answers unless asked not to", "[svg]") {
  const Puzzle maze{.board = drawn("####/#..S/#.##/#..E/####")};
  CHECK(svgOf(maze).contains("Left hand: 7 squares"));
  CHECK(!svgOf(maze, {.routes = false}).contains("squares"));
  CHECK(svgOf({Rules::curling, drawn("102113"), 10}).contains("Shortest: 4 throws"));
  CHECK(svgOf({Rules::curling, drawn("102113"), 3}).contains("no way within the limit"));
  CHECK(svgOf({Rules::ice, drawn("S./.E")}).contains("Shortest: 2 slides"));
}

TEST_CASE("a name stays text in an SVG, or is refused", "[svg]") {
  Puzzle puzzle{.board = drawn("SE"), .name = "<script>&]]>迷路"};
  CHECK(svgOf(puzzle).contains(">&#60;script&#62;&#38;]]&#62;迷路<"));
  // XML has no way to spell these.
  for (const auto* name : {"a\x01", "\x1b[0m", "\xef\xbf\xbf", "\xed\xa0\x80", "\xff"}) {
    puzzle.name = name;
    CHECK(!write({&puzzle, 1}, Format::svg));
  }
}

TEST_CASE("an SVG gives up on a hard board, and says so", "[svg]") {
  Random random(1);
  Puzzle hard{Rules::curling, scatteredBoard(64, 64, 40, random)};
  hard.board.start = {4, 4};
  hard.board.goal = {62, 62};
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) {
      if (std::max(x, y) > 20) hard.board.setWall({x, y});
    }
  }
  for (const Square open : {Square{4, 4}, {5, 4}, {4, 5}, {62, 62}}) {
    hard.board.setWall(open, false);
  }
  const Written written = writeWithLosses({&hard, 1}, Format::svg, {}).value();
  CHECK(written.text.contains("the search was stopped"));
  CHECK(written.losses.back().english().contains("lacks the best route"));
  CHECK(writeWithLosses({&hard, 1}, Format::svg, {.routes = false})->losses.empty());
}

}  // namespace cornice::test
