#include <catch2/catch_test_macros.hpp>

#include "rule_sets/curling/pruning/lost_positions.hpp"
#include "rules/registry.hpp"
#include "support/boards.hpp"
#include "support/pruning_faults.hpp"

namespace cornice::test {
namespace {

void requireSoundPruning(const Board& board, std::size_t memory, std::int64_t plainThrows) {
  const std::string_view fault = pruningFault(board, memory, plainThrows);
  if (!fault.empty()) FAIL(fault << " on " << drawing(board) << " in " << memory << " bytes");
}

/// The board, with `x` on each square that is out of reach.
std::string shadedDrawing(Rules rules, std::string rows) {
  const Board board = drawn(rows);
  const std::vector<std::uint8_t> shaded = ruleSetOf(rules).outOfReach({rules, board});
  for (int at = 0; at < shaded.size(); ++at) {
    if (shaded[at] != 0) rows[at + at / board.width()] = 'x';
  }
  return rows;
}

constexpr std::string_view smallRooms =
    "############/#...#...#..#/#...#...#..#/##.###.##..#/#..........#/#...#...#..#/"
    "S.###...#..#/#...#####.##/#...#..#...#/#...#..#...E/#...#......#/############";

}  // namespace

TEST_CASE("the pruning search agrees with the plain search on every small board") {
  int boards = 0;
  for (const auto& [width, height] : {std::pair(3, 3), std::pair(8, 1), std::pair(1, 8)}) {
    forEveryBoard(width, height, [&](const Board& board) {
      ++boards;
      requireSoundPruning(board, 1 << 20, 10'000);
    });
  }
  CHECK(boards == 72 * 128 + 2 * 56 * 64);
}

TEST_CASE(
    "the pruning search agrees with the plain search on seeded boards, in any amount of memory") {
  Random random(15);
  for (int round = 0; round < 2000; ++round) {
    const int width = random.between(4, random.percent(90) ? 12 : 64);
    const int height = random.between(4, random.percent(90) ? 12 : 64);
    const Board board = scatteredBoard(width, height, random.between(15, 70), random);
    requireSoundPruning(board, random.pick(std::array{0, 8'000, 30'000, 1'000'000}), 10'000);
  }
}

TEST_CASE(
    "the pruning search's table tells keys apart when their hashes are equal, and starts again") {
  const Effort effort;
  Meter meter(effort);
  curling::LostPositions losses(40'000, meter);
  using Key = std::vector<curling::Tile>;
  losses.add(Key{3, 1, 2}, 7, 5);
  CHECK(losses.tooFew(Key{3, 1, 2}, 7) == 5);
  CHECK(losses.tooFew(Key{3, 1, 3}, 7) == 0);
  CHECK(losses.tooFew(Key{2, 1}, 7) == 0);
  for (curling::Tile word = 0; word < 5000; ++word) {
    const Key key{2, word};
    losses.add(key, curling::LostPositions::hashOf(key), 9);
    REQUIRE(losses.tooFew(key, curling::LostPositions::hashOf(key)) == 9);
  }
  CHECK(losses.tooFew(Key{3, 1, 2}, 7) == 0);
}

TEST_CASE("the pruning search settles a maze under curling rules, and counts its best routes") {
  const Board board = drawn(smallRooms);
  const Effort brief{.keepGoing = [](const Progress& now) { return now.positions < 2'000'000; }};
  CHECK(curling::fewestThrows(board, std::nullopt, brief).count == 27);
  CHECK(curling::fewestThrows(board, 26, brief).outcome == Outcome::overLimit);
  CHECK(curling::countSolutions(board, 27, 1, brief) == 1);
  CHECK(curling::countSolutions(board, 26, 1, brief) == 0);
}

TEST_CASE("the squares out of reach") {
  CHECK(shadedDrawing(Rules::maze, "S.#.E/..#..") == "S.#xx/..#xx");
  CHECK(shadedDrawing(Rules::ice, "S../.E./...") == "Sx./xxx/.x.");
  // The worked board of docs/curling-search.md.
  CHECK(shadedDrawing(Rules::curling, "...#./S..#./...../.E.#.") == "xxx#x/Sx.#x/xxxxx/xxx#x");
}

}  // namespace cornice::test
