#include <catch2/catch_test_macros.hpp>

#include <fstream>

#include "board/names.hpp"
#include "cornice.hpp"
#include "rule_sets/curling/bounded/beam.hpp"
#include "rule_sets/curling/bounded/bound.hpp"
#include "rule_sets/curling/bounded/prover.hpp"
#include "rule_sets/curling/search.hpp"
#include "support/boards.hpp"
#include "support/legal.hpp"
#include "support/plain_curling.hpp"

namespace cornice::test {
namespace {

Route solveCurling(const Board& board, std::optional<int> limit, const Effort& effort = {}) {
  const Puzzle puzzle{.rules = Rules::curling, .board = board, .maxThrows = limit};
  Route route = solve(puzzle, effort).value().shortest;
  REQUIRE(isLegal(puzzle, route));
  return route;
}

bool wins(const Board& board, const Moves& moves) {
  const Route route{Outcome::solved, moves, static_cast<int>(moves.size())};
  return isLegal({.rules = Rules::curling, .board = board}, route);
}

/// Small boards, and ones whose sides are near the size of a word.
Board variedBoard(Random& random) {
  constexpr std::array sides{1, 2, 3, 5, 20, 31, 32, 33, 63, 64};
  if (random.percent(60)) return anyBoard(random, 10, 90);
  const int width = random.pick(sides);
  const int height = std::max(random.pick(sides), width == 1 ? 2 : 1);
  return scatteredBoard(width, height, random.between(0, 70), random);
}

/// From corner to corner, which takes long to prove on a large board.
Board longBoard(int side, int percent, Random& random) {
  Board board = scatteredBoard(side, side, percent, random);
  board.start = {1, 1};
  board.goal = {side - 2, side - 2};
  for (const Square open : {board.start, Square{2, 1}, Square{1, 2}, board.goal}) {
    board.setWall(open, false);
  }
  return board;
}

}  // namespace

TEST_CASE("the curling statement's examples") {
  CHECK(solveCurling(drawn("32"), 10).count == 1);
  CHECK(solveCurling(drawn("100210/110000/000003/000000/100001/011111"), 10).count == 4);
  CHECK(solveCurling(drawn("112113"), 10).outcome == Outcome::impossible);
  CHECK(lettersOf(solveCurling(drawn("102113"), 10).moves) == "WEEE");
  CHECK(solveCurling(drawn("201111111113"), 10).count == 10);
  CHECK(solveCurling(drawn("2011111111113"), 10).outcome == Outcome::overLimit);
  CHECK(solveCurling(drawn("2011111111113"), std::nullopt).count == 11);
}

TEST_CASE("a limit changes an answer only by refusing it") {
  Random random(3009);
  for (int round = 0; round < 3000; ++round) {
    const Board board = anyBoard(random, 6);
    const int limit = random.between(1, 8);
    CAPTURE(drawing(board), limit);
    const Route free = solveCurling(board, std::nullopt);
    const Route limited = solveCurling(board, limit);
    if (free.outcome == Outcome::impossible) {
      REQUIRE((limited.outcome == Outcome::impossible || limited.outcome == Outcome::overLimit));
    } else if (free.count > limit) {
      REQUIRE(limited.outcome == Outcome::overLimit);
    } else {
      REQUIRE(limited.count == free.count);
    }
  }
}

TEST_CASE("the curling search and its count agree with the plain ones") {
  Random random(1);
  for (int round = 0; round < 6000; ++round) {
    const Board board = variedBoard(random);
    const std::optional limit = board.width() * board.height() <= 36 ? std::optional<int>() : 11;
    CAPTURE(drawing(board));
    const Route plain = plainFewestThrows(board, limit);
    const Route tuned = solveCurling(board, limit);
    REQUIRE(tuned.count == plain.count);
    if (!limit) REQUIRE(tuned.outcome == plain.outcome);
    if (plain.outcome != Outcome::solved) continue;
    const int solutions = plainSolutionCount(board, plain.count);
    REQUIRE(curling::countSolutions(board, plain.count, 1000) == solutions);
    REQUIRE(curling::countSolutions(board, plain.count, 2) == std::min(solutions, 2));
  }
}

TEST_CASE("the memo and the beam agree with the plain search, in any amount of memory") {
  Random random(2);
  for (int round = 0; round < 1500; ++round) {
    const Board board = variedBoard(random);
    const std::size_t memory = random.pick(std::array{0, 2'000, 40'000, 1'000'000});
    CAPTURE(drawing(board), memory);
    const Effort effort;
    Meter meter(effort);
    curling::Bound bound(board);
    bound.settle(curling::never);
    curling::Prover prover(board, bound, meter, memory);
    // Past the optimum too: longer games cross their own gaps more, and meet more often.
    for (int limit = 1, proved = 0, fewest = 0; limit <= 10; ++limit) {
      const auto verdict =
          prover.tryGames({.limit = limit, .enoughWins = 1'000'000, .remembers = true});
      REQUIRE(verdict.wins == plainGames(board, limit).wins);
      if (verdict.wins == 0) {
        proved = std::max(proved, verdict.atLeast);
        continue;
      }
      if (fewest == 0) fewest = limit;
      REQUIRE(proved <= fewest);
      const Moves found = curling::beamRoute(board, bound, limit, 1000, memory, meter);
      if (memory == 1'000'000) REQUIRE(found.size() == fewest);
      REQUIRE((found.empty() || wins(board, found)));
    }
  }
}

TEST_CASE("the bound never overestimates, anywhere in a game") {
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    Board board = variedBoard(random);
    CAPTURE(drawing(board));
    curling::Bound bound(board);
    const int fromStart = bound.fromStart();
    if (fromStart > 1) REQUIRE(plainGames(board, std::min(fromStart - 1, 9)).wins == 0);
    bound.settle(random.between(1, 20));
    curling::BoardState game{curling::Rink(board), bound};
    for (int attempt = 0; attempt < 40; ++attempt) {
      const Direction heading = random.pick(directions);
      const Step step = curling::throwStone(board, board.start, heading);
      if (step.landing != Landing::rests) continue;
      const int after = game.throwsVia(heading, step.to) - 1;
      game.breakBlock(*step.broken);
      board.setWall(*step.broken, false);
      board.start = step.to;
      if (after > 1) REQUIRE(plainGames(board, std::min(after - 1, 7)).wins == 0);
    }
  }
}

TEST_CASE("the memo tells positions apart when their hashes are equal") {
  const Effort effort;
  Meter meter(effort);
  curling::Memo memo(effort.memoryBytes);
  const auto entryAfter = [&](std::initializer_list<int> gaps, int stone) {
    curling::Rink rink(drawn("S.###E"));
    curling::Memo::Key key{.parent = curling::Memo::start, .stone = Square{stone, 0}};
    for (const int x : gaps) {
      key.gap = Square{x, 0};
      ++key.depth;
      rink.toggle(key.gap);
      key.parent = memo.entryFor(key, rink, meter);
    }
    return key.parent;
  };
  const auto entry = entryAfter({2, 3}, 0);
  CHECK(entryAfter({3, 2}, 0) == entry);
  CHECK(entryAfter({2, 3}, 1) != entry);
  CHECK(entryAfter({4, 3}, 0) != entry);
  CHECK(entryAfter({2, 4}, 0) != entry);
  CHECK(entryAfter({2, 3, 4}, 0) != entry);
}

TEST_CASE("a long search stops when told to, with the bounds that it reported") {
  // A loose corner to wander in, and solid blocks all round.
  Board board(64, 64);
  board.start = {1, 1};
  board.goal = {62, 62};
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) {
      board.setWall({x, y}, x + y > 3 && (std::max(x, y) > 20 || (x * 7 + y * 13 + x * y) % 5 < 2));
    }
  }
  board.setWall(board.goal, false);
  Progress last;
  const Effort untilRoute{.keepGoing = [&](const Progress& progress) {
    CHECK(progress.atLeast >= last.atLeast);
    last = progress;
    return !progress.best;
  }};
  const Route route = solveCurling(board, std::nullopt, untilRoute);
  REQUIRE(route.outcome == Outcome::stopped);
  CHECK(route.atLeast == last.atLeast);
  CHECK(route.moves.size() == last.best);
  CHECK(route.atLeast < last.best);

  const Effort impatient{.keepGoing = [](const Progress&) { return false; }};
  CHECK_FALSE(curling::countSolutions(board, route.atLeast, 1'000'000, impatient));
}

TEST_CASE("with no limit, a board is impossible once every game has ended") {
  const Board board = drawn(
      "###...E../S#.#..#../...#.#.../##...##.#/.##.....#/.#..#..../#.#.#...#/..#.#..#./.......#.");
  REQUIRE(curling::Bound(board).fromStart() < curling::never);
  CHECK(solveCurling(board, 10).outcome == Outcome::overLimit);
  CHECK(solveCurling(board, std::nullopt).outcome == Outcome::impossible);
  CHECK(solveCurling(board, std::nullopt, {.memoryBytes = 0}).outcome == Outcome::impossible);
}

TEST_CASE("the bound alone shows that the stone never enters an outermost line") {
  CHECK(curling::Bound(drawn(".#..#/#S..#/...#./.#.#E")).fromStart() == curling::never);
}

// The WebAssembly tests read the same file. A change in these figures is a change in the search.
TEST_CASE("the curling search tries a known number of positions") {
  std::ifstream golden(CORNICE_SOURCE_DIR "/tests/solver/curling/positions.txt");
  int boards = 0;
  std::uint64_t positions = 0;
  for (std::string rows; golden >> positions >> rows; ++boards) {
    CHECK(curling::search(drawn(rows), std::nullopt).positions == positions);
  }
  CHECK(boards == 7);
}

TEST_CASE("the memory cap changes no answer") {
  Random random(4);
  for (int round = 0; round < 20; ++round) {
    const Board board = longBoard(32, 50, random);
    const int count = solveCurling(board, std::nullopt).count;
    for (const std::size_t memory : {0, 50'000}) {
      REQUIRE(solveCurling(board, std::nullopt, {.memoryBytes = memory}).count == count);
    }
  }
}

}  // namespace cornice::test
