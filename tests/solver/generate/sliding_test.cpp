#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <set>

#include "generate/generator.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/boards.hpp"
#include "support/plain_curling.hpp"
#include "support/plain_ice.hpp"
#include "support/words.hpp"

namespace cornice::test {
namespace {

struct Order {
  Rules rules;
  int width;
  int height;
  std::optional<int> throws{};
  bool unique = true;
};

Result<Board> made(const Order& order, int seed, const Effort& effort = {}) {
  GenerateOptions options;
  options.rules = order.rules;
  options.width = order.width;
  options.height = order.height;
  options.throws = order.throws;
  options.unique = order.unique;
  Random random(seed);
  return ruleSetOf(options.rules).generator->board(options, random, effort);
}

/// The par and the number of optimal solutions, from the plain solvers.
std::pair<int, int> plainAnswer(Rules rules, const Board& board) {
  if (rules == Rules::ice) {
    const IceAnswer answer = plainIce(board);
    return {answer.slides, static_cast<int>(answer.solutions)};
  }
  const int par = plainFewestThrows(board, std::nullopt).count;
  return {par, plainSolutionCount(board, par)};
}

/// What a player would notice of some curling puzzles.
struct Impression {
  int corners = 0;
  int puzzlesThroughAGap = 0;
  int positionsWithAChoice = 0;

  void play(const Board& board) {
    Board rink = board;
    Square stone = board.start;
    bool throughAGap = false;
    std::optional<Direction> before;
    for (const Direction heading : plainFewestThrows(board, std::nullopt).moves) {
      positionsWithAChoice += std::ranges::any_of(directions, [&](Direction other) {
        return other != heading &&
               curling::throwStone(rink, stone, other).landing == Landing::rests;
      });
      const bool corner = before && heading != before && opposite(heading) != before;
      corners += corner;
      before = heading;
      const Step step = curling::throwStone(rink, stone, heading);
      throughAGap |= corner && step.to != curling::throwStone(board, stone, heading).to;
      if (step.broken) rink.setWall(*step.broken, false);
      stone = step.to;
    }
    puzzlesThroughAGap += throughAGap;
  }
};

TEST_CASE("a generated rink has the par asked for, and one solution if asked", "[sliding]") {
  const Order order = GENERATE(Order{Rules::curling, 2, 1, 1}, Order{Rules::curling, 1, 9, 6},
                               Order{Rules::curling, 8, 8, 6}, Order{Rules::curling, 8, 8, 10},
                               Order{Rules::curling, 12, 9, 9, false},
                               Order{Rules::curling, 20, 20, 15}, Order{Rules::ice, 8, 8, 10},
                               Order{Rules::ice, 12, 9, 9, false}, Order{Rules::ice, 70, 30, 16});
  const Board board = made(order, order.width).value();
  CAPTURE(drawing(board));
  CHECK(checkPuzzle({.rules = order.rules, .board = board}));
  CHECK(board.width() == order.width);
  CHECK(board.height() == order.height);
  const auto [par, solutions] = plainAnswer(order.rules, board);
  CHECK(par == order.throws);
  if (order.unique) CHECK(solutions == 1);
}

TEST_CASE("with no par asked for, any size gets one that suits it", "[sliding]") {
  const Rules rules = GENERATE(Rules::curling, Rules::ice);
  CHECK(plainAnswer(rules, made({rules, 1, 2}, 1).value()) == std::pair(1, 1));
  CHECK(plainAnswer(rules, made({rules, 8, 8}, 1).value()) == std::pair(6, 1));
}

TEST_CASE("a seed gives one rink, and other seeds give others", "[sliding]") {
  const Order order{Rules::curling, 8, 8, 4};
  std::set<std::string> boards;
  for (int seed = 1; seed <= 4; ++seed) boards.insert(drawing(made(order, seed).value()));
  CHECK(boards.size() == 4);
  CHECK(boards.contains(drawing(made(order, 1, {.memoryBytes = 0}).value())));
}

TEST_CASE("generated curling turns corners, uses gaps and offers wrong throws", "[sliding]") {
  constexpr int puzzles = 5;
  constexpr int par = 8;
  Impression impression;
  for (int seed = 1; seed <= puzzles; ++seed) {
    const Board board = made({Rules::curling, 10, 10, par}, seed).value();
    impression.play(board);
    CHECK(std::ranges::count(drawing(board), '#') <= 3 * par);
  }
  CHECK(impression.corners >= puzzles * (par - 1) * 3 / 4);
  CHECK(impression.puzzlesThroughAGap >= puzzles - 1);
  CHECK(impression.positionsWithAChoice >= puzzles * par / 2);
}

TEST_CASE("a par out of reach is an error that gives the nearest", "[sliding]") {
  const Rules rules = GENERATE(Rules::curling, Rules::ice);
  int nearest = 0;
  const auto watch = [&](const Progress& progress) {
    nearest = progress.best.value();
    return true;
  };
  const Result<Board> board = made({rules, 3, 3, 30}, 1, {.keepGoing = watch});
  REQUIRE_FALSE(board);
  CHECK(board.error().cause.ends_with(
      words("the nearest par found is ", nearest, ", and none can be above 8")));
  CHECK(plainAnswer(rules, made({rules, 3, 3, nearest}, 1).value()).first == nearest);
}

TEST_CASE("the rink generator stops when told to", "[sliding]") {
  const int allowed = GENERATE(0, 20);
  int reports = 0;
  const auto count = [&](const Progress&) { return reports++ < allowed; };
  CHECK_FALSE(made({Rules::curling, 20, 20, 12}, 1, {.keepGoing = count}));
  CHECK(reports == allowed + 1);
}

}  // namespace
}  // namespace cornice::test
