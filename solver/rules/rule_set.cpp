#include "rules/rule_set.hpp"

#include <algorithm>

#include "board/squares.hpp"

namespace cornice {

Solution RuleSet::solve(const Puzzle& puzzle, std::span<const RouteKind> wanted,
                        const Effort& effort) const {
  Solution solution{.shortest = {.outcome = Outcome::stopped}};
  for (const RouteKind kind : routes) {
    if (std::ranges::count(wanted, kind) == 0) continue;
    if (kind == RouteKind::shortest) {
      solution.shortest = findRoute(puzzle, kind, effort);
    } else {
      (kind == RouteKind::left ? solution.left : solution.right) = findRoute(puzzle, kind, effort);
    }
  }
  return solution;
}

std::vector<int> RuleSet::distancesOfSquares(const Puzzle& puzzle) const {
  std::vector<int> costs = distances(puzzle, {});
  const int area = areaOf(puzzle.board);
  for (int at = area; at < costs.size(); ++at) {
    int& least = costs[at % area];
    if (least == unreached || (costs[at] != unreached && costs[at] < least)) least = costs[at];
  }
  costs.resize(area);
  return costs;
}

std::vector<std::uint8_t> RuleSet::outOfReach(const Puzzle& puzzle) const {
  const Board& board = puzzle.board;
  std::vector<std::uint8_t> squares(areaOf(board), 1);
  if (mayRest != nullptr) {
    squares = mayRest(board);
  } else if (distances != nullptr) {
    std::ranges::transform(distancesOfSquares(puzzle), squares.begin(),
                           [](int moves) { return moves != unreached; });
  }
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      std::uint8_t& square = squares[indexOf(board, {x, y})];
      square = square == 0 && !board.isWall({x, y});
    }
  }
  return squares;
}

}  // namespace cornice
