// `solve`'s choice of routes, `path` and `distances`.

#include <catch2/catch_test_macros.hpp>

#include "board/names.hpp"
#include "board/squares.hpp"
#include "cornice.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

using Squares = std::vector<Square>;

Result<Squares> pathOn(Rules rules, std::string_view rows, std::string_view letters) {
  return path({rules, drawn(rows)}, movesSpelled(letters).value());
}

/// Tries every move from every square, until no distance falls.
std::vector<int> plainDistances(const RuleSet& rules, const Board& board) {
  std::vector<int> known(areaOf(board), -1);
  known[indexOf(board, board.start)] = 0;
  Position position(rules, board);
  for (std::vector<int> before; before != known;) {
    before = known;
    for (const Square from : squaresOf(board)) {
      const int moves = known[indexOf(board, from)];
      if (moves < 0) continue;
      for (const Direction heading : directions) {
        position.goTo(from, 0);
        int& there = known[indexOf(board, position.step(heading).to)];
        if (there < 0 || there > moves + 1) there = moves + 1;
      }
    }
  }
  return known;
}

TEST_CASE("each rule set stands at its own place in the registry") {
  for (const RuleSet& rules : ruleSets()) {
    CHECK(&ruleSetOf(rules.rules) == &rules);
    CHECK(rulesNamed(rules.name) == rules.rules);
  }
}

TEST_CASE("solve gives only the routes asked for") {
  const Puzzle maze{Rules::maze, drawn("#S###/#...#/#.#.#/#E###")};
  const Solution all = solve(maze).value();
  CHECK(solve(maze, {.routes = {RouteKind::shortest}}).value() == Solution{all.shortest});
  CHECK(solve(maze, {.routes = {RouteKind::right, RouteKind::right}}).value() ==
        Solution{.shortest = {.outcome = Outcome::stopped}, .right = all.right});
  CHECK(solve(maze, {.routes = {RouteKind{7}}}).error().code == "unknown-route");
  CHECK(solve({Rules::ice, maze.board}, {.routes = {RouteKind::left}}).error().cause ==
        "ice has no route named left");
  // Only `solve` heeds the choice.
  CHECK(check({&maze, 1}, "4\n", {.routes = {RouteKind::shortest}})->differences.size() == 1);
}

TEST_CASE("solve does not search for the routes not asked for") {
  RuleSet onlyShortestMay = ruleSetOf(Rules::maze);
  onlyShortestMay.findRoute = [](const Puzzle&, RouteKind kind, const Effort&) {
    CHECK(kind == RouteKind::shortest);
    return Route{.count = 7};
  };
  CHECK(onlyShortestMay.solve({}, onlyShortest, {}).shortest.count == 7);
}

TEST_CASE("path gives the squares stood on") {
  CHECK(pathOn(Rules::maze, "S./#E", "").value() == Squares{{0, 0}});
  CHECK(pathOn(Rules::maze, "S./#E", "EWES").value() ==
        Squares{{0, 0}, {1, 0}, {0, 0}, {1, 0}, {1, 1}});
  CHECK(pathOn(Rules::curling, "102113", "WEEE").value() ==
        Squares{{2, 0}, {1, 0}, {2, 0}, {3, 0}, {5, 0}});
  CHECK(pathOn(Rules::ice, "S../#.E/...", "ES").value() == Squares{{0, 0}, {2, 0}, {2, 1}});
}

TEST_CASE("path names the first move that cannot be made") {
  CHECK(pathOn(Rules::maze, "S./#E", "EE").error().cause == "move 2 is blocked at 1,0");
  CHECK(pathOn(Rules::maze, "S./#E", "ESN").error().cause ==
        "move 3 comes after the goal is reached");
  CHECK(pathOn(Rules::curling, "102113", "WW").error().cause == "move 2 leaves the board from 1,0");
  CHECK(path({Rules::maze, drawn("SE")}, {Direction{4}}).error().code == "move-not-a-direction");
  CHECK(!path({}, {}));
}

TEST_CASE("distances agree with a plain search, and with the shortest route") {
  Random random(12);
  for (int round = 0; round < 400; ++round) {
    const RuleSet& rules = ruleSetOf(round % 2 == 0 ? Rules::maze : Rules::ice);
    const Puzzle puzzle{rules.rules, anyBoard(random, round % 50 < 2 ? 70 : 12, 45)};
    CAPTURE(rules.name, drawing(puzzle.board));
    const std::vector<int> found = distances(puzzle).value();
    REQUIRE(found == plainDistances(rules, puzzle.board));
    const Route route = solve(puzzle)->shortest;
    REQUIRE(found[indexOf(puzzle.board, puzzle.board.goal)] ==
            (route.outcome == Outcome::solved ? std::ssize(route.moves) : -1));
  }
  CHECK(distances({Rules::maze, drawn("SE.#.")}).value() == std::vector{0, 1, 2, -1, -1});
  CHECK(distances({Rules::curling, drawn("23")}).error().code == "no-distances");
  CHECK(!distances({}));
}

}  // namespace
}  // namespace cornice::test
