#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <set>
#include <vector>

#include "cornice.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"
#include "support/special_boards.hpp"
#include "textbook/quiz.hpp"
#include "textbook/review.hpp"
#include "textbook/searches.hpp"

namespace cornice::test {
namespace {

using namespace textbook;

constexpr int enoughEvents = 200'000;

Puzzle puzzleOfAnyKind(Random& random, int side) {
  Puzzle puzzle = anySpecialPuzzle(random, side);
  if (random.percent(25)) puzzle.rules = random.percent(50) ? Rules::maze : Rules::curling;
  return puzzle;
}

TraceOptions anyOrderAndTies(Random& random) {
  TraceOptions options;
  for (int at = 3; at > 0; --at) std::swap(options.order[at], options.order[random.below(at + 1)]);
  if (random.percent(75)) options.ties = static_cast<Ties>(random.below(3));
  return options;
}

/// By the tuned search, in the unit of `Trace::cost`.
std::optional<int> bestCost(const Puzzle& puzzle) {
  const Route best = solve(puzzle, {.routes = {RouteKind::shortest}})->shortest;
  if (best.outcome != Outcome::solved) return std::nullopt;
  return best.count - static_cast<int>(ruleSetOf(puzzle.rules).countsStart);
}

TEST_CASE("textbook: under every order and rule for ties, the exact searches find the best") {
  Random random(25);
  int missed = 0;
  for (int round = 0; round < 1200; ++round) {
    const Puzzle puzzle = puzzleOfAnyKind(random, 6);
    const RuleSet& rules = ruleSetOf(puzzle.rules);
    const std::optional<int> best = bestCost(puzzle);
    const std::optional<Moves> fewest = trace(puzzle, SearchKind::bfs)->moves;
    for (const SearchKind kind : searchesOf(rules)) {
      const Search search{kind, anyOrderAndTies(random)};
      CAPTURE(round, rowsOf(puzzle.board), nameOf(kind), search.options.order);
      const Trace found = trace(puzzle, kind, search.options).value();
      REQUIRE(found.moves.has_value() == best.has_value());
      if (!best) continue;
      Position position(puzzle);
      int cost = 0;
      for (const PlayedStep& step : position.play(*found.moves)) cost += step.cost;
      REQUIRE((position.hasWon() && found.cost == cost));
      if (isExact(rules, search)) REQUIRE(cost == best);
      if (kind == SearchKind::bfs && cost > best) ++missed;
      if (!search.usesHeap() && kind != SearchKind::dfs) {
        REQUIRE(found.moves->size() == fewest->size());
      }
    }
  }
  CHECK(missed > 0);
}

TEST_CASE("textbook: the squares whose estimate is too high are those that solving shows") {
  Random random(26);
  int flagged = 0;
  for (int round = 0; round < 400; ++round) {
    Puzzle puzzle{Rules::terrain, anyBoard(random, 6, 25)};
    puzzle.diagonals = static_cast<Diagonals>(random.below(3));
    sprinkle(puzzle.board, "239>WW", random);
    Search search{SearchKind::astar};
    if (random.percent(80)) search.options.estimate = static_cast<Estimate>(random.below(5));
    search.options.weight = random.between(1, 4) / 2.0;
    const RuleSet& rules = ruleSetOf(puzzle.rules);
    CAPTURE(round, rowsOf(puzzle.board));

    const Review found = review(rules, puzzle, search);
    const std::vector<int> estimates = estimatesOf(rules, puzzle, search);
    // Those that a search can reach without passing the goal.
    const std::vector<int> costs = rules.distancesOfSquares(puzzle);
    for (const Square square : squaresOf(puzzle.board)) {
      const int at = indexOf(puzzle.board, square);
      const bool listed = std::ranges::count(found.tooHigh, at) > 0;
      if (costs[at] == unreached || square == puzzle.board.goal) REQUIRE_FALSE(listed);
      if (costs[at] == unreached || square == puzzle.board.goal) continue;
      if (puzzle.board.specialAt(square) != Special::plain) continue;
      Puzzle rest = puzzle;
      rest.board.start = square;
      const bool tooHigh = estimates[at] > bestCost(rest).value_or(hopeless);
      if (listed || costs[at] < bestCost(puzzle)) REQUIRE(listed == tooHigh);
      flagged += static_cast<int>(listed);
    }
    if (found.tooHigh.empty()) {
      REQUIRE(trace(puzzle, search.kind, search.options)->cost == bestCost(puzzle));
    }
  }
  CHECK(flagged > 0);
}

TEST_CASE("textbook: a quiz accepts just what the search could do, and the search follows") {
  Random random(27);
  int picked = 0;
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = puzzleOfAnyKind(random, 5);
    const RuleSet& rules = ruleSetOf(puzzle.rules);
    for (const SearchKind kind : searchesOf(rules)) {
      Search search{kind, anyOrderAndTies(random)};
      CAPTURE(round, rowsOf(puzzle.board), nameOf(kind));
      Recording recording = record(rules, puzzle, search, enoughEvents);
      for (int step = 0, asked = 0; asked < 8; ++asked) {
        const std::optional<Question> question = questionFrom(recording, search, step);
        if (!question) break;
        step = question->answerStep;

        // Every entry is offered as a pick. Those that the search then turns to are the answers.
        std::set<int> possible{recording.events[step - 1].entry};
        for (int entry = 0; search.usesHeap() && entry < std::ssize(recording.entries); ++entry) {
          Search other = search;
          other.picks.push_back({question->step, entry});
          const Event event = record(rules, puzzle, other, step).events[step - 1];
          if (event.act != Act::outdated) possible.insert(event.entry);
        }
        REQUIRE(possible == std::set(question->answers.begin(), question->answers.end()));

        picked += static_cast<int>(question->answers.size() > 1);
        search.picks.push_back({question->step, question->answers.back()});
        recording = record(rules, puzzle, search, enoughEvents);
      }
      if (isExact(rules, search)) REQUIRE(recording.figures.cost == bestCost(puzzle));
    }
  }
  CHECK(picked > 0);
}

TEST_CASE("textbook: choices that make no sense are refused") {
  const Puzzle puzzle = spelled(Rules::terrain, "S9E/...");
  const auto codeOf = [&](const TraceOptions& options) {
    return trace(puzzle, SearchKind::astar, options).error().code;
  };
  CHECK(codeOf({.order = "WNE"}) == "bad-order");
  CHECK(codeOf({.order = "WWES"}) == "bad-order");
  CHECK(codeOf({.weight = -1}) == "bad-weight");
  CHECK(codeOf({.weight = 101}) == "bad-weight");
  CHECK(trace(puzzle, SearchKind::dfs, {.order = "ESWN"})->cost == 10);
  CHECK(trace(puzzle, SearchKind::dfs, {.order = "SENW"})->cost == 4);
}

}  // namespace
}  // namespace cornice::test
