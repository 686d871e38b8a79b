#include <catch2/catch_test_macros.hpp>

#include "cornice.hpp"
#include "generate/styles.hpp"
#include "rule_sets/terrain/walk.hpp"
#include "support/plain_specials.hpp"

namespace cornice::test {
namespace {

/// By the plain twin, with those symbols made plain. It is 0 for no route.
int parWithout(Puzzle puzzle, std::string_view symbols) {
  for (const Square square : squaresOf(puzzle.board)) {
    if (!symbols.contains(symbolOf(puzzle.board.specialAt(square)))) continue;
    puzzle.board.setSpecial(square, Special::plain);
  }
  const auto [cost, routes] = PlainGame(puzzle).best();
  return cost;
}

TEST_CASE("the cheapest route across generated country is not the shortest", "[specials]") {
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    CAPTURE(seed);
    const auto diagonals = static_cast<Diagonals>(seed % 3);
    const Puzzle puzzle = generate({.rules = Rules::terrain,
                                    .width = 24,
                                    .height = 16,
                                    .seed = seed,
                                    .diagonals = diagonals})
                              .value();
    REQUIRE(puzzle.diagonals == diagonals);
    int length = 0;
    for (const Direction move : solve(puzzle).value().shortest.moves) {
      length += terrain::factorOf(diagonals, move);
    }
    CHECK(length > parWithout(puzzle, "23456789"));
  }
}

TEST_CASE("country of any size can be crossed", "[specials]") {
  for (int width = 1; width <= 7; ++width) {
    for (const int height : {2, 3, 5, 200}) {
      CAPTURE(width, height);
      const auto puzzle = generate({.rules = Rules::terrain, .width = width, .height = height});
      CHECK(solve(puzzle.value()).value().shortest.outcome == Outcome::solved);
    }
  }
}

TEST_CASE("a key maze needs each key, and each is a detour", "[specials]") {
  for (int round = 0; round < 48; ++round) {
    CAPTURE(round);
    const int keys = 1 + round % 4;
    const Puzzle puzzle = generate({.rules = Rules::terrain,
                                    .width = 11 + round % 5,
                                    .height = 10 + round % 7,
                                    .seed = static_cast<std::uint32_t>(round),
                                    .keys = keys,
                                    .diagonals = static_cast<Diagonals>(round % 3)})
                              .value();
    const int par = parWithout(puzzle, "");
    for (int letter = 0; letter < keys; ++letter) {
      const std::string key(1, "abcd"[letter]);
      CHECK(parWithout(puzzle, key) == 0);
      CHECK(parWithout(puzzle, key + "ABCD"[letter]) < par);
    }
  }
}

TEST_CASE("ice has its exact par, and each kind asked for changes it", "[specials]") {
  constexpr std::array<std::string_view, 5> symbols{"2", "<^>v", "W", "a", "*"};
  std::vector<std::vector<SquareKind>> orders{{squareKinds.begin(), squareKinds.end()}};
  for (const SquareKind kind : squareKinds) orders.push_back({kind});
  for (const std::vector<SquareKind>& kinds : orders) {
    const int par = kinds.size() > 1 ? 8 : 4;
    const Puzzle puzzle = generate({.rules = Rules::ice,
                                    .width = 8,
                                    .height = 7,
                                    .throws = par,
                                    .unique = true,
                                    .kinds = kinds})
                              .value();
    CAPTURE(rowsOf(puzzle.board));
    const auto [cost, routes] = PlainGame(puzzle).best();
    CHECK((cost == par && routes == 1));
    for (const SquareKind kind : squareKinds) {
      const bool matters = parWithout(puzzle, symbols[static_cast<int>(kind)]) != par;
      CHECK(matters == (std::ranges::count(kinds, kind) > 0));
    }
  }
}

TEST_CASE("orders of special squares are refused with a reason", "[specials]") {
  const auto codeOf = [](const GenerateOptions& order) { return generate(order).error().code; };
  using enum SquareKind;
  CHECK(codeOf({.width = 9, .height = 9, .kinds = {gem}}) == "option-of-other-rules");
  CHECK(codeOf({.rules = Rules::ice, .width = 9, .height = 9, .keys = 1}) ==
        "option-of-other-rules");
  CHECK(codeOf({.rules = Rules::ice, .width = 9, .height = 9, .kinds = {gem, gem}}) == "bad-kinds");
  CHECK(codeOf({.rules = Rules::ice, .width = 2, .height = 1, .kinds = {gem}}) == "kinds-unmet");
  CHECK(codeOf({.rules = Rules::terrain, .width = 9, .height = 9, .keys = 5}) ==
        "keys-out-of-range");
  CHECK(codeOf({.rules = Rules::terrain, .width = 4096, .height = 4096, .keys = 1}) ==
        "keys-out-of-range");
  CHECK(codeOf({.rules = Rules::terrain, .width = 5, .height = 3, .keys = 2}) ==
        "no-room-for-keys");
}

}  // namespace
}  // namespace cornice::test
