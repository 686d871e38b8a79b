#include "rule_sets/terrain/generator/country.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

#include "board/squares.hpp"
#include "rule_sets/terrain/search.hpp"
#include "rule_sets/terrain/walk.hpp"

namespace cornice::terrain {
namespace {

/// The ground of the squares that are among the lowest `percent` of the board. A cost of 0 is a
/// lake.
struct Band {
  int percent;
  int cost;
};

constexpr std::array<Band, 10> bands{
    {{9, 0}, {15, 4}, {54, 1}, {64, 2}, {73, 3}, {80, 5}, {86, 6}, {91, 7}, {96, 8}, {100, 9}}};

/// A country is kept at once if its cheapest route is this much longer than its shortest.
constexpr int wantedDetourPercent = 20;
/// Small boards are cheap to try, and need more luck.
constexpr int mostTries = 400;
constexpr int squaresTried = 1 << 22;

constexpr int highest = 255;
constexpr int octaves = 3;
/// Hills stay narrow enough to walk round, however large the board.
constexpr int widestHill = 48;

/// Eases from `a` to `b` as `at` goes from 0 to `length`, with no crease at either end.
int eased(int a, int b, int at, int length) {
  return a + (b - a) * at * at * (3 * length - 2 * at) / (length * length * length);
}

/// Adds random heights at every `spacing` squares, and smooth slopes between them.
void addHills(std::vector<std::uint16_t>& heights, int width, int spacing, int top,
              Random& random) {
  const int height = static_cast<int>(heights.size()) / width;
  const int columns = width / spacing + 3;
  std::vector<int> knots(columns * (height / spacing + 3));
  for (int& knot : knots) knot = random.below(top + 1);
  const int left = random.below(spacing);
  const int up = random.below(spacing);
  std::vector<int> line(columns);
  for (int y = 0; y < height; ++y) {
    const int* const above = &knots[(y + up) / spacing * columns];
    for (int column = 0; column < columns; ++column) {
      line[column] = eased(above[column], above[column + columns], (y + up) % spacing, spacing);
    }
    for (int x = 0; x < width; ++x) {
      const int column = (x + left) / spacing;
      heights[y * width + x] +=
          eased(line[column], line[column + 1], (x + left) % spacing, spacing);
    }
  }
}

/// Each octave has hills half as wide and a third as high as the last.
std::vector<std::uint16_t> heightsOf(int width, int height, Random& random) {
  std::vector<std::uint16_t> heights(width * height);
  const int spacing = std::clamp(3 + (width + height) / 8, 3, widestHill);
  for (int octave = 0, top = highest; octave < octaves; ++octave, top /= 3) {
    addHills(heights, width, std::max(spacing >> octave, 1), top, random);
  }
  return heights;
}

Board landscape(int width, int height, Random& random) {
  const std::vector<std::uint16_t> heights = heightsOf(width, height, random);
  std::array<std::int64_t, 2 * highest> lower{};
  for (const int level : heights) ++lower[level];
  std::exclusive_scan(lower.begin(), lower.end(), lower.begin(), std::int64_t{0});

  Board board(width, height);
  for (const Square square : squaresOf(board)) {
    const std::int64_t percent = 100 * lower[heights[indexOf(board, square)]] / areaOf(board);
    const int cost = std::ranges::upper_bound(bands, percent, {}, &Band::percent)->cost;
    cost == 0 ? board.setWall(square) : board.setSpecial(square, groundCosting(cost));
  }
  return board;
}

/// They face each other across the long way, so that few routes are shortest.
void placeEnds(Board& board, Random& random) {
  const bool across = board.width() >= board.height();
  const int breadth = across ? board.height() : board.width();
  const int first = breadth / 4 + random.below((breadth + 1) / 2);
  const int second = breadth / 4 + random.below((breadth + 1) / 2);
  board.start = across ? Square{0, first} : Square{first, 0};
  board.goal = across ? Square{board.width() - 1, second} : Square{second, board.height() - 1};
  board.setSpecial(board.start, Special::plain);
  board.setSpecial(board.goal, Special::plain);
}

/// How much longer the cheapest route is than the shortest. Empty if there is no route.
std::optional<int> detourPercent(Puzzle puzzle) {
  const Route cheapest = findRoute(puzzle, {});
  if (cheapest.outcome != Outcome::solved) return std::nullopt;
  std::int64_t length = 0;
  for (const Direction move : cheapest.moves) length += factorOf(puzzle.diagonals, move);
  puzzle.board.setSpecials({});
  return static_cast<int>(100 * length / findRoute(puzzle, {}).count - 100);
}

void drainLakes(Board& board) {
  for (const Square square : squaresOf(board)) {
    if (board.isWall(square)) board.setSpecial(square, groundCosting(bands[1].cost));
  }
}

}  // namespace

Board country(const GenerateOptions& options, Random& random) {
  const int tries = std::clamp(squaresTried / (options.width * options.height), 1, mostTries);
  Board best;
  int bestDetour = -1;
  for (int tried = 0; tried < tries && bestDetour < wantedDetourPercent; ++tried) {
    Puzzle puzzle{.rules = options.rules,
                  .board = landscape(options.width, options.height, random),
                  .diagonals = options.diagonals};
    placeEnds(puzzle.board, random);
    const std::optional<int> detour = detourPercent(puzzle);
    if (!detour) drainLakes(puzzle.board);
    if (detour.value_or(0) <= bestDetour) continue;
    bestDetour = detour.value_or(0);
    best = std::move(puzzle.board);
  }
  return best;
}

}  // namespace cornice::terrain
