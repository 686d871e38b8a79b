#include "textbook/searches.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

#include "board/squares.hpp"
#include "cornice.hpp"
#include "rules/registry.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

using namespace textbook;
using enum SearchKind;

Puzzle anyPuzzle(Random& random, int round) {
  Puzzle puzzle{ruleSets()[round % ruleSets().size()].rules, anyBoard(random, 7, 45)};
  if (ruleSetOf(puzzle.rules).defaultLimit && round % 4 != 0)
    puzzle.maxThrows = random.between(1, 6);
  return puzzle;
}

/// The square and the broken blocks, worked out afresh.
std::pair<int, std::set<int>> positionOf(const Recording& recording, int entry) {
  std::set<int> broken;
  for (int at = entry; at != none; at = recording.entries[at].parent) {
    if (recording.entries[at].broken != none) broken.insert(recording.entries[at].broken);
  }
  return {recording.entries[entry].square, broken};
}

TEST_CASE(
    "textbook: every search finds a legal route if there is one, and the exact ones the best") {
  Random random(14);
  for (int round = 0; round < 1500; ++round) {
    const Puzzle puzzle = anyPuzzle(random, round);
    const Route best = solve(puzzle, {.routes = {RouteKind::shortest}})->shortest;
    for (const SearchKind search : searchesOf(ruleSetOf(puzzle.rules))) {
      CAPTURE(round, drawing(puzzle.board), nameOf(search));
      const Trace found = trace(puzzle, search).value();
      REQUIRE_FALSE(found.capped);
      REQUIRE(found.steps.size() == found.expanded);
      REQUIRE(found.moves.has_value() == (best.outcome == Outcome::solved));
      if (!found.moves) continue;
      REQUIRE(path(puzzle, *found.moves).value().back() == puzzle.board.goal);
      REQUIRE(found.moves->size() <= puzzle.maxThrows.value_or(99));
      if (search != dfs && search != greedy) REQUIRE(found.moves->size() == best.moves.size());
    }
  }
}

TEST_CASE("textbook: under a limit, a position first reached the long way round is tried again") {
  // In curling the blocks broken give the moves made, so it takes a maze with a limit to show this.
  RuleSet limited = ruleSetOf(Rules::maze);
  limited.defaultLimit = 1;
  Random random(15);
  for (int round = 0; round < 500; ++round) {
    Puzzle puzzle{Rules::maze, anyBoard(random, 9, 30)};
    const auto fewest = static_cast<int>(solve(puzzle)->shortest.moves.size());
    if (fewest < 2) continue;
    for (const SearchKind search : {bfs, dfs, iddfs, greedy, astar}) {
      CAPTURE(drawing(puzzle.board), nameOf(search));
      puzzle.maxThrows = fewest;
      REQUIRE(record(limited, puzzle, {search}, 999'999).figures.moves.value().size() == fewest);
      puzzle.maxThrows = fewest - 1;
      REQUIRE_FALSE(record(limited, puzzle, {search}, 999'999).figures.moves);
    }
  }
}

TEST_CASE("textbook: an estimate never exceeds the moves that are left") {
  Random random(16);
  for (int round = 0; round < 1500; ++round) {
    const Puzzle puzzle = anyPuzzle(random, round);
    CAPTURE(round, drawing(puzzle.board));
    const std::vector<int> estimates = ruleSetOf(puzzle.rules).estimates(puzzle);
    const std::vector<Square> squares = path(puzzle, solve(puzzle)->shortest.moves).value();
    if (squares.size() == 1) continue;
    for (int made = 0; made < squares.size(); ++made) {
      REQUIRE(estimates[indexOf(puzzle.board, squares[made])] < squares.size() - made);
    }
  }
}

TEST_CASE("textbook: entries leave in the order of a queue, a stack or a heap, capped or not") {
  Random random(17);
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = anyPuzzle(random, round);
    for (const SearchKind search : {bfs, dfs, iddfs, greedy, astar}) {
      CAPTURE(round, drawing(puzzle.board), nameOf(search));
      const Recording recording =
          record(ruleSetOf(puzzle.rules), puzzle, {search}, round % 2 == 0 ? 20 : 2000);
      const auto keyOf = [&](int at) -> std::tuple<int, int, int> {
        const Entry& entry = recording.entries[at];
        if (search == bfs) return {0, 0, at};
        return {entry.estimate + (search == astar ? entry.moves : 0), entry.estimate, -at};
      };
      std::vector<int> frontier;
      std::vector<int> expected;
      std::vector<int> left;
      std::size_t largest = 0;
      for (int made = 0; const Event& event : recording.events) {
        if (joins(event.act)) frontier.push_back(made++);
        largest = std::max(largest, frontier.size());
        if (!leaves(event.act)) continue;
        expected.push_back(std::ranges::min(frontier, {}, keyOf));
        left.push_back(event.entry);
        std::erase(frontier, event.entry);
      }
      REQUIRE(left == expected);
      REQUIRE(frontier.empty());
      REQUIRE(recording.figures.largestFrontier == largest);
    }
  }
}

TEST_CASE("textbook: the same blocks broken in another order are the same position") {
  Random random(18);
  int repeats = 0;
  for (int round = 0; round < 100; ++round) {
    const Puzzle puzzle{Rules::curling, scatteredBoard(8, 8, 40, random), 8};
    const Recording recording = record(ruleSetOf(puzzle.rules), puzzle, {bfs}, 5000);
    std::set<std::pair<int, std::set<int>>> positions;
    for (int at = 0; at < recording.entries.size(); ++at)
      positions.insert(positionOf(recording, at));
    REQUIRE(positions.size() == recording.entries.size());
    repeats += std::ranges::count(recording.events, Act::seen, &Event::act);
  }
  CHECK(repeats > 0);
}

TEST_CASE("textbook: a trace lists what was expanded, and says when there was more") {
  const Puzzle corridor{Rules::maze, drawn(".S.E")};
  CHECK(trace(corridor, bfs)->steps ==
        std::vector<TraceStep>{{{1, 0}, 0, 0}, {{0, 0}, 1, 1}, {{2, 0}, 1, 0}});
  CHECK(trace(corridor, astar)->expanded == 2);
  CHECK(trace(corridor, SearchKind{9}).error().code == "unknown-search");
  CHECK(trace({Rules::ice, corridor.board}, bidirectional).error().code == "search-of-other-rules");

  const Trace wide = trace({Rules::maze, Board(400, 400)}, bfs).value();
  CHECK(wide.capped);
  CHECK(wide.steps.size() == 100'000);
  CHECK(wide.moves.value().size() == 798);

  const Figures cut = record(ruleSetOf(Rules::maze), corridor, {iddfs}, 4).figures;
  CHECK(cut.capped);
  CHECK_FALSE(cut.moves);
}

}  // namespace
}  // namespace cornice::test
