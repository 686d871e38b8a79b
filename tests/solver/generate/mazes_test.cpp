#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <algorithm>
#include <map>
#include <set>

#include "board/squares.hpp"
#include "cornice.hpp"
#include "generate/styles.hpp"
#include "judge/contest.hpp"
#include "rule_sets/maze/contest/contest.hpp"
#include "rule_sets/maze/generator/generator.hpp"
#include "support/boards.hpp"
#include "support/plain_maze.hpp"

namespace cornice::test {
namespace {

Board mazeOf(MazeStyle style, int width, int height, std::uint32_t seed, bool confound = false) {
  return generate(
             {.width = width, .height = height, .seed = seed, .style = style, .confound = confound})
      .value()
      .board;
}

void forEachContestSize(auto visit) {
  for (int width = 3; width <= 40; ++width) {
    for (int height = 3; height <= 40; ++height) visit(width, height, width * 100U + height);
  }
}

auto countSquares(const Board& board, auto matches) {
  return std::ranges::count_if(squaresOf(board), matches);
}

auto openSides(const Board& board, Square square) {
  return std::ranges::count_if(directions,
                               [&](Direction way) { return board.isOpen(square + way); });
}

bool isConnected(Board board) {
  std::vector<Square> frontier{board.start};
  while (!frontier.empty()) {
    const Square at = frontier.back();
    frontier.pop_back();
    if (!board.isOpen(at)) continue;
    board.setWall(at);
    for (const Direction way : directions) frontier.push_back(at + way);
  }
  return countSquares(board, [&](Square at) { return board.isOpen(at); }) == 0;
}

/// A tree has one link fewer than it has squares.
bool isTree(const Board& board) {
  std::int64_t linkEnds = 0;
  std::int64_t squares = 0;
  for (const Square at : squaresOf(board)) {
    if (board.isWall(at)) continue;
    linkEnds += openSides(board, at);
    ++squares;
  }
  return isConnected(board) && linkEnds == 2 * (squares - 1);
}

auto deadEnds(const Board& board) {
  return std::ranges::count_if(squaresOf(board, 1), [&](Square at) {
    return board.isOpen(at) && openSides(board, at) == 1;
  });
}

/// Blocks of 2 x 2 that are all wall, or all open.
auto blocks(const Board& board, bool wall) {
  return countSquares(board, [&](Square at) {
    return std::ranges::all_of(
        std::array{at, Square{at.x + 1, at.y}, Square{at.x, at.y + 1}, Square{at.x + 1, at.y + 1}},
        [&](Square square) { return board.contains(square) && board.isWall(square) == wall; });
  });
}

bool hasOppositeGates(const Board& board) {
  return (board.start.x == 0 && board.goal.x == board.width() - 1) ||
         (board.start.y == 0 && board.goal.y == board.height() - 1);
}

int shorterHand(const Board& board) {
  return std::min(plainFollowWall(board, maze::Hand::left).count,
                  plainFollowWall(board, maze::Hand::right).count);
}

TEST_CASE("generated mazes are contest-legal at every contest size") {
  const MazeStyle style = GENERATE(from_range(mazeStyles));
  forEachContestSize([&](int width, int height, std::uint32_t seed) {
    const Board board = mazeOf(style, width, height, seed);
    CAPTURE(nameOf(style), drawing(board));
    REQUIRE(std::pair(board.width(), board.height()) == std::pair(width, height));
    REQUIRE(maze::contest.allows(board));
    REQUIRE(hasOppositeGates(board));
    if (style != MazeStyle::scattered) REQUIRE(isConnected(board));
    if (style == MazeStyle::winding || style == MazeStyle::unbiased) REQUIRE(isTree(board));
  });
}

TEST_CASE("generated mazes keep their form when large or narrow") {
  const MazeStyle style = GENERATE(from_range(mazeStyles));
  for (const auto [width, height] : {std::pair(200, 131), {4096, 3}, {4, 4096}}) {
    const Board board = mazeOf(style, width, height, 1);
    CAPTURE(nameOf(style), width, height);
    CHECK(hasOppositeGates(board));
    CHECK(plainShortestRoute(board).outcome == Outcome::solved);
    CHECK(countSquares(board, [&](Square at) {
            return board.isOpen(at) &&
                   (at.x == 0 || at.y == 0 || at.x == width - 1 || at.y == height - 1);
          }) == 2);
  }
}

TEST_CASE("generated mazes of an even size have no wide corridor and no double wall") {
  const MazeStyle style = GENERATE(MazeStyle::winding, MazeStyle::unbiased, MazeStyle::braided);
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const Board board = mazeOf(style, 40, 39 + static_cast<int>(seed % 2), seed);
    CAPTURE(drawing(board));
    REQUIRE(blocks(board, false) == 0);
    REQUIRE(blocks(board, true) <= 3);
  }
}

TEST_CASE("generated mazes differ by style") {
  const auto sample = [](MazeStyle style) { return mazeOf(style, 101, 101, 7); };
  CHECK(deadEnds(sample(MazeStyle::unbiased)) > 2 * deadEnds(sample(MazeStyle::winding)));
  CHECK(deadEnds(sample(MazeStyle::braided)) == 0);
  CHECK(blocks(sample(MazeStyle::rooms), true) == 0);
  CHECK(blocks(sample(MazeStyle::rooms), false) > 4000);
  CHECK(blocks(sample(MazeStyle::scattered), true) > 100);
}

TEST_CASE("generated mazes in the unbiased style are equally likely") {
  // Three cells by two have 15 spanning trees.
  std::map<std::string, int> times;
  for (std::uint32_t seed = 0; seed < 15'000; ++seed) {
    Board board = mazeOf(MazeStyle::unbiased, 7, 5, seed);
    board.setWall(board.start);
    board.setWall(board.goal);
    board.start = board.goal = {0, 0};
    ++times[drawing(board)];
  }
  CHECK(times.size() == 15);
  for (const auto& [tree, count] : times) CHECK(std::abs(count - 1000) < 120);
}

TEST_CASE("generated mazes that confound make both hands walk ten times as far at 39 x 39") {
  const MazeStyle style = GENERATE(MazeStyle::winding, MazeStyle::unbiased);
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    const Board board = mazeOf(style, 39, 39, seed, true);
    CAPTURE(seed);
    REQUIRE(shorterHand(board) >= 10 * plainShortestRoute(board).count);
  }
}

TEST_CASE("generated mazes that confound do so in step with their longer side") {
  const MazeStyle style = GENERATE(MazeStyle::winding, MazeStyle::unbiased);
  forEachContestSize([&](int width, int height, std::uint32_t seed) {
    const Board board = mazeOf(style, width, height, seed, true);
    CAPTURE(drawing(board));
    REQUIRE(maze::contest.allows(board));
    REQUIRE(hasOppositeGates(board));
    REQUIRE(isTree(board));
    REQUIRE(5 * shorterHand(board) >= std::max(width, height) * plainShortestRoute(board).count);
  });
}

TEST_CASE("generated mazes follow from the seed") {
  const MazeStyle style = GENERATE(from_range(mazeStyles));
  std::set<std::string> seen;
  for (std::uint32_t seed = 0; seed < 20; ++seed) seen.insert(drawing(mazeOf(style, 20, 20, seed)));
  CHECK(seen.size() == 20);
  CHECK(seen.contains(drawing(mazeOf(style, 20, 20, 5))));
}

}  // namespace
}  // namespace cornice::test
