#include "rule_sets/ice/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "board/squares.hpp"
#include "rule_sets/ice/slide.hpp"
#include "rules/rings.hpp"

namespace cornice::ice {
namespace {

/// The last open square of row `y`, going up from `x`.
int lastAbove(const Board& lines, int x, int y) {
  for (int from = x; from < lines.width(); from = (from | 63) + 1) {
    const std::uint64_t ahead = lines.row(y)[from / 64] >> (from % 64);
    if (ahead != 0) return from + std::countr_zero(ahead) - 1;
  }
  return lines.width() - 1;
}

/// The same, going down.
int lastBelow(const Board& lines, int x, int y) {
  for (int from = x; from >= 0; from = (from & ~63) - 1) {
    const std::uint64_t ahead = lines.row(y)[from / 64] << (63 - from % 64);
    if (ahead != 0) return from - std::countl_zero(ahead) + 1;
  }
  return 0;
}

/// Ends a slide where `slide` does, but looks at 64 squares at once. Otherwise a board with many
/// resting places on long open lines would take time in the cube of its side.
class Slider {
 public:
  explicit Slider(const Board& board) : rows_(board), columns_(transposed(board)) {}

  Square operator()(Square from, Direction heading) const {
    const Square to = stop(from, heading);
    const Square goal = rows_.goal;
    const auto between = [](int a, int middle, int b) { return (middle - a) * (middle - b) <= 0; };
    return between(from.x, goal.x, to.x) && between(from.y, goal.y, to.y) ? goal : to;
  }

 private:
  Square stop(Square from, Direction heading) const {
    const auto [x, y] = from;
    if (heading == Direction::west) return {lastBelow(rows_, x, y), y};
    if (heading == Direction::east) return {lastAbove(rows_, x, y), y};
    if (heading == Direction::north) return {x, lastBelow(columns_, y, x)};
    return {x, lastAbove(columns_, y, x)};
  }

  const Board& rows_;
  Board columns_;
};

Direction headingBetween(Square from, Square to) {
  if (from.y == to.y) return to.x < from.x ? Direction::west : Direction::east;
  return to.y < from.y ? Direction::north : Direction::south;
}

}  // namespace

Route fewestSlides(const Board& board) {
  std::vector<int> sources(areaOf(board));
  const auto remember = [&](Square to, Square from) {
    sources[indexOf(board, to)] = indexOf(board, from);
  };
  if (searchInRings(board, Slider(board), remember) == 0) return {.outcome = Outcome::impossible};

  Route route{.outcome = Outcome::solved};
  for (Square to = board.goal; to != board.start; ++route.count) {
    const Square from = squareAt(board, sources[indexOf(board, to)]);
    route.moves.push_back(headingBetween(from, to));
    to = from;
  }
  std::ranges::reverse(route.moves);
  return route;
}

int countSolutions(const Board& board) { return countInRings(board, Slider(board)); }

std::vector<int> distances(const Board& board, const Effort& effort) {
  const Slider slider(board);
  const auto move = [&](Square from, Direction heading) {
    // To the slider, a stone on the goal has already arrived.
    return from == board.goal ? slide(board, from, heading).to : slider(from, heading);
  };
  return distancesInRings(board, move, effort);
}

}  // namespace cornice::ice
