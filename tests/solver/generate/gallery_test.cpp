#include <catch2/catch_test_macros.hpp>

#include <fstream>
#include <iterator>
#include <map>
#include <regex>
#include <set>
#include <utility>

#include "cornice.hpp"
#include "support/boards.hpp"
#include "support/plain_curling.hpp"
#include "support/plain_ice.hpp"
#include "support/plain_maze.hpp"
#include "support/plain_specials.hpp"

namespace cornice::test {
namespace {

std::string playFile(const std::string& name) {
  std::ifstream file(CORNICE_SOURCE_DIR "/web/play/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<Puzzle> gallery() { return read(playFile("gallery.txt")).value().puzzles; }

bool galleryHas(Rules rules, const auto& wanted) {
  return std::ranges::any_of(gallery(), [&](const Puzzle& puzzle) {
    return puzzle.rules == rules && wanted(puzzle, solve(puzzle).value());
  });
}

TEST_CASE("each gallery puzzle has the plain solver's par, and each rink one solution",
          "[gallery]") {
  for (const Puzzle& puzzle : gallery()) {
    CAPTURE(puzzle.name);
    const Board& board = puzzle.board;
    const Route route = solve(puzzle).value().shortest;
    REQUIRE(route.outcome == Outcome::solved);
    CHECK(std::max(board.width(), board.height()) <= (puzzle.rules == Rules::maze ? 39 : 14));
    if (puzzle.rules == Rules::maze) {
      CHECK(plainShortestRoute(board).count == route.count);
    } else if (board.hasSpecials()) {
      const auto [cost, routes] = PlainGame(puzzle).best();
      CHECK(cost == route.count);
      CHECK((routes == 1 || puzzle.rules == Rules::terrain));
    } else if (puzzle.rules == Rules::ice) {
      CHECK(plainIce(board).slides == route.count);
      CHECK(plainIce(board).solutions == 1);
    } else {
      CHECK(plainFewestThrows(board, puzzle.maxThrows).count == route.count);
      CHECK(plainSolutionCount(board, route.count) == 1);
    }
  }
}

TEST_CASE("par never falls along a pack of rinks", "[gallery]") {
  std::map<std::pair<Rules, bool>, int> reached;
  for (const Puzzle& puzzle : gallery()) {
    if (puzzle.rules == Rules::maze || puzzle.rules == Rules::terrain) continue;
    CAPTURE(puzzle.name);
    const int par = solve(puzzle).value().shortest.count;
    CHECK(par >= std::exchange(reached[{puzzle.rules, puzzle.board.hasSpecials()}], par));
  }
}

TEST_CASE("gallery names are unique and in the catalogue, and each lesson has its puzzle",
          "[gallery]") {
  const std::string words = playFile("../words/en/gallery.js");
  std::set<std::string> names;
  for (const Puzzle& puzzle : gallery()) {
    CAPTURE(puzzle.name);
    CHECK(words.contains("\"gallery.name." + puzzle.name + '"'));
    CHECK(names.insert(puzzle.name).second);
  }
  CHECK(names.size() >= 30);

  const std::regex key(R"re("gallery\.lesson\.([^"]+)")re");
  const std::set<std::string> taught(std::sregex_token_iterator(words.begin(), words.end(), key, 1),
                                     {});
  CHECK(taught.size() >= 6);
  CHECK(std::ranges::includes(names, taught));
}

TEST_CASE("the gallery has the statements' examples", "[gallery]") {
  const auto has = [](Rules rules, std::string_view rows) {
    return galleryHas(
        rules, [&](const Puzzle& puzzle, const Solution&) { return puzzle.board == drawn(rows); });
  };
  CHECK(
      has(Rules::maze, "########/#......#/#.####.#/#.####.#/#.####.#/#.####.#/#...#..#/#S#E####"));
  CHECK(has(Rules::maze, "#########/#.#.#.#.#/S.......E/#.#.#.#.#/#########"));
  for (const char* rows : {"32", "100210/110000/000003/000000/100001/011111", "102113"}) {
    CAPTURE(rows);
    CHECK(has(Rules::curling, rows));
  }
}

TEST_CASE("the gallery has hands that circle, hands confounded, and long games", "[gallery]") {
  CHECK(galleryHas(Rules::maze, [](const Puzzle&, const Solution& routes) {
    return routes.left->outcome == Outcome::loops && routes.right->outcome == Outcome::loops;
  }));
  CHECK(galleryHas(Rules::maze, [](const Puzzle&, const Solution& routes) {
    return std::min(routes.left->count, routes.right->count) >= 10 * routes.shortest.count;
  }));
  const auto isLong = [](const Puzzle& puzzle, const Solution& routes) {
    return !puzzle.maxThrows && routes.shortest.count > 20;
  };
  CHECK(galleryHas(Rules::curling, isLong));
  CHECK(galleryHas(Rules::ice, isLong));
}

}  // namespace
}  // namespace cornice::test
