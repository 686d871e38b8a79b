#include "textbook/search.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "board/squares.hpp"
#include "rules/octile.hpp"
#include "support/phrase.hpp"

namespace cornice::textbook {
namespace {

CORNICE_PHRASE(unknownSearch, "unknown-search", "unknown search");
CORNICE_PHRASE(noSuchSearch, "search-of-other-rules",
               "{rules} has no {search} search, since its moves cannot be made backward");
CORNICE_PHRASE(badOrder, "bad-order",
               "order must have each of W, N, E and S once, such as \"WESN\"");
CORNICE_PHRASE(badWeight, "bad-weight", "weight must be a number from 0 to {most}");

constexpr std::string_view letters = "WNES";

/// Keeps 1.15 * 100, which comes out just below 115, from being rounded down.
constexpr double roundingSlack = 1e-6;

Diagonals diagonalsOf(const RuleSet& rules, const Puzzle& puzzle) {
  return rules.heedsDiagonals ? puzzle.diagonals : Diagonals::none;
}

/// In squares.
double distanceBy(Estimate estimate, Square a, Square b) {
  const int across = std::abs(a.x - b.x);
  const int down = std::abs(a.y - b.y);
  const auto [shorter, longer] = std::minmax(across, down);
  switch (estimate) {
    case Estimate::none: return 0;
    case Estimate::manhattan: return across + down;
    case Estimate::chebyshev: return longer;
    case Estimate::octile:
      return (straightFactor * (longer - shorter) + diagonalFactor * shorter) /
             double{straightFactor};
    case Estimate::euclid: return std::sqrt(across * across + down * down);
  }
  std::unreachable();
}

}  // namespace

std::vector<SearchKind> searchesOf(const RuleSet& rules) {
  using enum SearchKind;
  std::vector kinds{bfs, dfs, iddfs, dijkstra, greedy, astar};
  if (rules.reversible) kinds.push_back(bidirectional);
  return kinds;
}

Result<void> checkSearch(const RuleSet& rules, const Search& search) {
  const auto& [order, estimate, weight, ties] = search.options;
  if (search.kind > SearchKind::dijkstra || estimate > Estimate::euclid || ties > Ties::newest) {
    return failure(unknownSearch);
  }
  if (std::ranges::count(searchesOf(rules), search.kind) == 0) {
    return failure(noSuchSearch, rules.name, nameOf(search.kind));
  }
  if (!std::ranges::is_permutation(order, letters)) return failure(badOrder);
  if (std::isnan(weight) || weight < 0 || weight > TraceOptions::heaviestWeight) {
    return failure(badWeight, TraceOptions::heaviestWeight);
  }
  return {};
}

Moves headingsOf(const RuleSet& rules, const Puzzle& puzzle, const Search& search) {
  Moves headings;
  for (const char way : search.options.order) headings.push_back(directions[letters.find(way)]);
  if (diagonalsOf(rules, puzzle) == Diagonals::none) return headings;
  for (const char way : search.options.order) {
    headings.push_back(directionsWithDiagonals[directions.size() + letters.find(way)]);
  }
  return headings;
}

std::vector<int> estimatesOf(const RuleSet& rules, const Puzzle& puzzle, const Search& search) {
  if (!search.usesEstimate()) return {};
  const Board& board = puzzle.board;
  const double weight = search.kind == SearchKind::astar ? search.options.weight : 1;
  const auto weighted = [&](double cost) {
    return static_cast<int>(std::min<double>(weight * cost + roundingSlack, hopeless - 1));
  };

  std::vector<int> estimates;
  if (const auto named = search.options.estimate) {
    const int unit = diagonalsOf(rules, puzzle) == Diagonals::octile ? straightFactor : 1;
    for (const Square square : squaresOf(board)) {
      estimates.push_back(weighted(unit * distanceBy(*named, square, board.goal)));
    }
    return estimates;
  }
  estimates = rules.estimates ? rules.estimates(puzzle) : std::vector(areaOf(board), 1);
  estimates[indexOf(board, board.goal)] = 0;
  for (int& estimate : estimates) {
    if (estimate != hopeless) estimate = weighted(estimate);
  }
  return estimates;
}

}  // namespace cornice::textbook
