#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <set>

#include "analysis/refine.hpp"
#include "analysis/what_if.hpp"
#include "cornice.hpp"
#include "support/boards.hpp"
#include "support/legal.hpp"
#include "support/plain_analysis.hpp"
#include "support/plain_curling.hpp"
#include "support/plain_ice.hpp"
#include "support/plain_maze.hpp"

namespace cornice::test {
namespace {

using analysis::Aim;
using analysis::Finding;
using analysis::refine;
using analysis::Refinement;

int plainPar(const Puzzle& puzzle) {
  if (puzzle.rules == Rules::maze) return plainShortestRoute(puzzle.board).count;
  if (puzzle.rules == Rules::ice) return plainIce(puzzle.board).slides;
  return plainFewestThrows(puzzle.board, puzzle.maxThrows).count;
}

bool isPlainlyUnique(const Puzzle& puzzle) {
  if (puzzle.rules == Rules::maze) return plainShortestRouteCount(puzzle.board) == 1;
  if (puzzle.rules == Rules::ice) return plainIce(puzzle.board).solutions == 1;
  return plainSolutionCount(puzzle.board, plainPar(puzzle)) == 1;
}

/// A maze and ice get a limit too, which they must ignore.
Puzzle anyPuzzle(Rules rules, Random& random, int maxSide) {
  Puzzle puzzle{rules, anyBoard(random, maxSide, 45), random.between(1, 8)};
  if (areaOf(puzzle.board) <= 25 && random.percent(50)) puzzle.maxThrows.reset();
  return puzzle;
}

bool meets(Aim aim, const Puzzle& puzzle, int par) {
  if (aim == Aim::harder) return plainPar(puzzle) > par;
  return plainPar(puzzle) == par && isPlainlyUnique(puzzle);
}

/// Whether changing at most `left` squares, from number `first` on, meets the aim.
bool canMeet(Aim aim, const Puzzle& puzzle, int par, int left, int first = 0) {
  if (meets(aim, puzzle, par)) return true;
  for (int at = first; left > 0 && at < areaOf(puzzle.board); ++at) {
    const Square square = squareAt(puzzle.board, at);
    if (square == puzzle.board.start || square == puzzle.board.goal) continue;
    if (canMeet(aim, toggled(puzzle, {square}), par, left - 1, at + 1)) return true;
  }
  return false;
}

TEST_CASE("analysis agrees with the plain solvers") {
  const Rules rules = GENERATE(Rules::maze, Rules::curling, Rules::ice);
  Random random(15);
  for (int round = 0; round < 400; ++round) {
    const Puzzle puzzle = anyPuzzle(rules, random, 9);
    CAPTURE(rules, drawing(puzzle.board), puzzle.maxThrows.value_or(0));
    const Analysis found = analyse(puzzle).value();
    REQUIRE(found.toggled == plainToggled(puzzle, plainPar));
    const int moves = plainPar(puzzle) - (rules == Rules::maze);
    if (moves < 1) REQUIRE(found.solutions.empty());
    if (moves < 1 || moves > 8) continue;
    REQUIRE(found.solutions == plainSolutions(puzzle, moves));
  }
}

TEST_CASE("analysis lists each of several best solutions") {
  const Rules rules = GENERATE(Rules::maze, Rules::curling, Rules::ice);
  Random random(2);
  for (int boards = 0; boards < 25;) {
    const Puzzle puzzle{rules, scatteredBoard(9, 9, 30, random), 8};
    const int moves = plainPar(puzzle) - (rules == Rules::maze);
    if (moves < 1 || moves > 8 || isPlainlyUnique(puzzle)) continue;
    ++boards;
    CAPTURE(rules, drawing(puzzle.board));
    CHECK(analyse(puzzle)->solutions == plainSolutions(puzzle, moves));
  }
}

TEST_CASE("analysis agrees with solving each changed board at contest size") {
  const Rules rules = GENERATE(Rules::maze, Rules::curling, Rules::ice);
  const int side = rules == Rules::curling ? 20 : 40;
  Random random(3);
  for (int round = 0; round < 6; ++round) {
    const Puzzle puzzle{rules, scatteredBoard(side, side, 15 + 4 * round, random), 10};
    const auto parOf = [](const Puzzle& changed) {
      return solve(changed, {.routes = {RouteKind::shortest}})->shortest.count;
    };
    const Analysis found = analyse(puzzle).value();
    CHECK(found.toggled == plainToggled(puzzle, parOf));
    const int par = parOf(puzzle);
    if (par == 0) continue;
    CHECK(std::ssize(std::set(found.solutions.begin(), found.solutions.end())) ==
          ruleSetOf(rules).countSolutions(puzzle, par, {}));
    CHECK(std::ranges::all_of(found.solutions, [&](const Moves& moves) {
      return isLegal(puzzle, {Outcome::solved, moves, par});
    }));
  }
}

TEST_CASE("analysis lists 1,000 solutions at most, and refuses a malformed puzzle") {
  CHECK(analyse({Rules::maze, Board(30, 30)})->solutions.size() == 1000);
  CHECK(!analyse({Rules::maze, Board(1, 1)}));
}

TEST_CASE("analysis that is stopped leaves the rest unknown, and nothing wrong") {
  Random random(8);
  const Puzzle puzzle{Rules::curling, scatteredBoard(20, 20, 30, random), 10};
  const Analysis whole = analyse(puzzle).value();
  int calls = 0;
  const Analysis part =
      analyse(puzzle, {.keepGoing = [&](const Progress&) { return ++calls < 3; }}).value();
  CHECK(calls == 3);
  const auto unknown = std::ranges::count(part.toggled, -2);
  CHECK(unknown > 0);
  CHECK(unknown < 398);
  CHECK(std::ranges::equal(part.toggled, whole.toggled,
                           [](int early, int late) { return early == late || early == -2; }));
}

TEST_CASE("analysis knows every change to a winding maze with no search, whatever its loops") {
  Random random(9);
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Puzzle maze = generate({.width = 21, .height = 15, .seed = seed}).value();
    for (int left = random.below(40); left > 0; --left) {
      maze.board.setWall(randomSquare(maze.board, random), false);
    }
    const Effort effort;
    analysis::Variants variants(maze, effort);
    CAPTURE(drawing(maze.board));
    REQUIRE(analysis::foreseen(variants) == plainToggled(maze, plainPar));
  }
}

TEST_CASE("analysis of a large board can be stopped at any point, and leaves nothing wrong") {
  const Puzzle puzzle = generate({.width = 151, .height = 151, .seed = 1}).value();
  const std::vector<int> whole = analyse(puzzle)->toggled;
  bool stopped = true;
  for (int allowed = 0; stopped; ++allowed) {
    int calls = 0;
    const Effort effort{.keepGoing = [&](const Progress&) { return calls++ < allowed; }};
    const std::vector<int> part = analyse(puzzle, effort)->toggled;
    REQUIRE(calls <= allowed + 1);
    REQUIRE(std::ranges::equal(part, whole,
                               [](int early, int late) { return early == late || early == -2; }));
    stopped = calls > allowed;
    if (!stopped) CHECK((allowed > 5 && part == whole));
  }
}

TEST_CASE("analysis makes a board harder, or unique, with the fewest changes") {
  const Rules rules = GENERATE(Rules::maze, Rules::curling, Rules::ice);
  const Aim aim = GENERATE(Aim::harder, Aim::unique);
  Random random(21);
  for (int boards = 0; boards < 12;) {
    const Puzzle puzzle{rules, scatteredBoard(6, 5, 25, random), 8};
    const int par = plainPar(puzzle);
    if (par < 3 || par == 8 || meets(aim, puzzle, par)) continue;
    ++boards;
    CAPTURE(rules, aim, drawing(puzzle.board));
    const Refinement found = refine(puzzle, aim);
    if (found.finding == Finding::notFound) {
      CHECK(!canMeet(aim, puzzle, par, 3));
      continue;
    }
    REQUIRE(found.finding == Finding::changed);
    const Puzzle changed = toggled(puzzle, found.squares);
    CHECK(meets(aim, changed, par));
    CHECK(plainPar(changed) == found.par);
    CHECK(!canMeet(aim, puzzle, par, std::min<int>(3, std::ssize(found.squares) - 1)));
  }
}

TEST_CASE("analysis refines an open field, which takes many changes") {
  const Puzzle field{Rules::maze, Board(9, 9)};
  const Aim aim = GENERATE(Aim::harder, Aim::unique);
  const std::vector<Square> squares = refine(field, aim).squares;
  CHECK(meets(aim, toggled(field, squares), 17));
  for (const Square square : squares) {
    CHECK(!meets(aim, toggled(toggled(field, squares), {square}), 17));
  }
}

TEST_CASE("analysis tidies away every wall that changes neither par nor uniqueness") {
  const Rules rules = GENERATE(Rules::maze, Rules::curling, Rules::ice);
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    const Puzzle puzzle = anyPuzzle(rules, random, 8);
    const int par = plainPar(puzzle);
    if (par == 0) continue;
    CAPTURE(rules, drawing(puzzle.board));
    const auto playsAlike = [&](const Puzzle& other) {
      return plainPar(other) == par && isPlainlyUnique(other) == isPlainlyUnique(puzzle);
    };
    const Refinement found = refine(puzzle, Aim::tidy);
    const Puzzle tidy = toggled(puzzle, found.squares);
    CHECK(playsAlike(tidy));
    for (const Square at : squaresOf(tidy.board)) {
      if (tidy.board.isWall(at))
        CHECK((puzzle.board.isWall(at) && !playsAlike(toggled(tidy, {at}))));
    }
    CHECK(refine(tidy, Aim::tidy).finding == Finding::needless);
  }
}

TEST_CASE("tidying leaves a whole border standing") {
  const Puzzle maze{Rules::maze, drawn("#####/S...E/#.#.#/#####")};
  CHECK(drawing(toggled(maze, refine(maze, Aim::tidy).squares).board) == "#####/S...E/#...#/#####");
}

TEST_CASE("analysis says why it changes nothing") {
  CHECK(refine({Rules::maze, drawn("S#E")}, Aim::harder).finding == Finding::noRoute);
  CHECK(refine({Rules::maze, drawn("S.E")}, Aim::harder).finding == Finding::notFound);
  CHECK(refine({Rules::maze, drawn("S.E")}, Aim::unique).finding == Finding::needless);
  CHECK(refine({Rules::curling, drawn("S...E"), 1}, Aim::harder).finding == Finding::atLimit);

  const Puzzle wide{Rules::maze,
                    drawn("S" + std::string(998, '.') + "E/" + std::string(1000, '#'))};
  const Effort hurried{.keepGoing = [](const Progress&) { return false; }};
  CHECK(refine(wide, Aim::tidy, hurried).finding == Finding::partly);
}

}  // namespace
}  // namespace cornice::test
