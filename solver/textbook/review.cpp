#include "textbook/review.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <utility>

#include "board/squares.hpp"
#include "textbook/positions.hpp"
#include "textbook/searches.hpp"

namespace cornice::textbook {
namespace {

/// Learn reviews a board again at each edit. This many take a fraction of a second.
constexpr int mostPositionsReviewed = 200'000;

constexpr int noWay = std::numeric_limits<int>::max();

struct Edge {
  int from;
  int to;
  int cost;
};

/// The positions nearest the start, and every move from them.
struct Graph {
  std::vector<int> squares{};
  std::vector<int> wins{};
  std::vector<Edge> edges{};
  bool complete = true;
};

Graph graphOf(const RuleSet& rules, const Puzzle& puzzle) {
  Positions positions(rules, puzzle);
  positions.add({.square = indexOf(puzzle.board, puzzle.board.start)});
  Graph graph;
  for (int at = 0; at < std::ssize(positions.entries()); ++at) {
    graph.squares.push_back(positions[at].square);
    if (positions.hasWon(at)) {
      graph.wins.push_back(at);
    } else if (at >= mostPositionsReviewed) {
      graph.complete = false;
    } else {
      for (const Direction way : positions.headings()) {
        const Step step = positions.step(at, way);
        if (step.landing != Landing::rests && step.landing != Landing::arrives) continue;
        const Entry next = positions.after(at, way, step);
        const std::optional<int> known = positions.find(next);
        graph.edges.push_back({at, known ? *known : positions.add(next), step.cost});
      }
    }
  }
  return graph;
}

/// Dijkstra's search, backward from the wins. In part of a graph each cost is that of a real route,
/// so an estimate above it is still too high.
std::vector<int> costsToWin(Graph& graph) {
  std::ranges::sort(graph.edges, {}, &Edge::to);
  std::vector<int> costs(graph.squares.size(), noWay);
  using Reached = std::pair<int, int>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> heap;
  for (const int win : graph.wins) heap.emplace(0, win);
  while (!heap.empty()) {
    const auto [cost, at] = heap.top();
    heap.pop();
    if (costs[at] != noWay) continue;
    costs[at] = cost;
    for (const Edge& edge : std::ranges::equal_range(graph.edges, at, {}, &Edge::to)) {
      if (costs[edge.from] == noWay) heap.emplace(cost + edge.cost, edge.from);
    }
  }
  return costs;
}

bool mayBeTooHigh(const Search& search) {
  const TraceOptions& options = search.options;
  if (!search.usesEstimate() || options.estimate == Estimate::none) return false;
  return options.estimate || (search.kind == SearchKind::astar && options.weight > 1);
}

}  // namespace

bool isExact(const RuleSet& rules, const Search& search) {
  if (search.kind == SearchKind::dfs || search.kind == SearchKind::greedy) return false;
  return search.usesHeap() ? !mayBeTooHigh(search) : !rules.hasCosts;
}

Review review(const RuleSet& rules, const Puzzle& puzzle, const Search& search) {
  if (isExact(rules, search)) return {.exact = true};
  const int mostEvents = mostEventsShown(puzzle.board);
  Review found{.best = record(rules, puzzle, {SearchKind::astar}, mostEvents).figures.cost};
  if (!mayBeTooHigh(search)) return found;

  Graph graph = graphOf(rules, puzzle);
  const std::vector<int> costs = costsToWin(graph);
  std::vector<int> estimates = estimatesOf(rules, puzzle, search);
  for (std::size_t at = 0; at < costs.size(); ++at) {
    int& estimate = estimates[graph.squares[at]];
    if (estimate <= costs[at]) continue;
    found.tooHigh.push_back(graph.squares[at]);
    estimate = 0;  // Each square is listed once.
  }
  found.complete = graph.complete;
  return found;
}

}  // namespace cornice::textbook
