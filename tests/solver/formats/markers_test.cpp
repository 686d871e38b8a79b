#include "formats/scanning/markers.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/boards.hpp"

namespace cornice::test {
namespace {

/// The board with its markers as `drawing` spells it, or the error.
std::string placed(std::string_view rows, const Marks& marks = {},
                   const ReadOptions& options = {}) {
  Board board = drawn(rows);
  DetailedReading reading;
  const auto result = placeMarkers(board, marks, options, reading);
  return result ? drawing(board) : result.error().message();
}

}  // namespace

TEST_CASE("two gaps in the border are the start and the goal, in reading order", "[markers]") {
  CHECK(placed("#.##/#..#/##.#") == "#S##/#..#/##E#");
  CHECK(placed("####/#.../...#/####") == "####/#..S/E..#/####");
  // A gap may be wide, and may turn a corner.
  CHECK(placed("..###/....#/#...#/##..#") == "S.###/....#/#...#/##E.#");
}

TEST_CASE("an option beats a mark, and one free gap serves the other marker", "[markers]") {
  CHECK(placed("#.##/#..#/##.#", {Square{1, 1}, Square{2, 1}}) == "#.##/#SE#/##.#");
  CHECK(placed("#.##/#..#/##.#", {.start = Square{1, 1}}, {.start = Square{2, 2}}) ==
        "#E##/#..#/##S#");
  CHECK(placed("#.##/#..#/####", {.goal = Square{2, 1}}) == "#S##/#.E#/####");
}

TEST_CASE("any other border leaves the markers to the user", "[markers]") {
  for (const auto* rows : {"####/#..#/####", "#.##/...#/##.#", "#.../..../...#", ".#."}) {
    CHECK(placed(rows).contains("no start or goal is marked"));
  }
  CHECK(placed("#.##/#..#/##.#", {.start = Square{1, 1}}).contains("no goal is marked"));
}

TEST_CASE("a preview gets stand-ins, and lists them", "[markers]") {
  Board board = drawn("#####/#...#/#####");
  DetailedReading reading;
  REQUIRE(placeMarkers(board, {}, {.preview = true}, reading));
  CHECK(drawing(board) == "#####/#S.E#/#####");
  CHECK(reading.unplaced == std::vector{Meaning::start, Meaning::goal});
  CHECK(placed("###/#.#/###", {}, {.preview = true}).contains("no room"));
}

}  // namespace cornice::test
