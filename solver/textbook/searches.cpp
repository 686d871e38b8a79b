// The searches that a course teaches. They differ in little but which position they take next. Each
// returns what is left of its frontier, in order.

#include "textbook/searches.hpp"

#include <algorithm>
#include <utility>

#include "textbook/explorer.hpp"
#include "textbook/heap.hpp"

namespace cornice::textbook {
namespace {

using Frontier = std::vector<int>;

/// Looks at a position that has just left a queue or a heap, and gives its new neighbours to `put`.
template <typename Put>
void visit(Explorer& explorer, int at, Revisit revisit, Put put) {
  if (explorer.isOutdated(at)) return explorer.note(Act::outdated, at);
  if (explorer.isGoal(at) && !explorer[at].backward) return explorer.note(Act::arrives, at);
  if (explorer[at].moves == explorer.limit()) return explorer.note(Act::atLimit, at);
  explorer.note(Act::takes, at);
  for (const Direction way : explorer.headings()) {
    if (!explorer[at].backward) {
      if (const auto next = explorer.tryMove(at, way, revisit)) put(*next);
      continue;
    }
    for (const bool tookItem : {false, true}) {
      if (const auto next = explorer.tryMoveBack(at, way, tookItem)) put(*next);
    }
  }
}

/// Visits every position in `ring`, all equally far away, and leaves those one move farther in it.
void spread(Explorer& explorer, Frontier& ring) {
  const auto size = std::ssize(ring);
  int taken = 0;
  while (taken < size && explorer.goesOn()) {
    visit(explorer, ring[taken++], Revisit::never, [&](int next) { ring.push_back(next); });
  }
  ring.erase(ring.begin(), ring.begin() + taken);
}

/// First in, first out. Nearer positions all come before farther ones, so the route is shortest.
Frontier breadthFirst(Explorer& explorer) {
  Frontier queue{explorer.begin()};
  while (!queue.empty() && explorer.goesOn()) spread(explorer, queue);
  return queue;
}

/// A ring from the start, then a ring from the goal. While the two have not met, every route is
/// longer than their radii together, so the first move that joins them completes a shortest one.
Frontier bidirectional(Explorer& explorer) {
  Frontier near{explorer.begin()};
  Frontier far = explorer.beginAtGoal();
  while (!near.empty() && !far.empty() && explorer.goesOn()) {
    spread(explorer, near);
    std::swap(near, far);
  }
  near.insert(near.end(), far.begin(), far.end());
  return near;
}

/// Last in, first out. The stack is the route so far, as a recursive function's calls would be.
Frontier depthFirst(Explorer& explorer, int limit, Revisit revisit) {
  struct Call {
    int at;
    int tried = 0;
  };
  std::vector<Call> stack;
  const auto call = [&](int at) {
    if (explorer.isGoal(at)) return explorer.note(Act::arrives, at);
    if (explorer[at].moves == limit) return explorer.note(Act::atLimit, at);
    explorer.note(Act::enters, at);
    stack.push_back({at});
  };

  call(explorer.begin());
  while (!stack.empty() && explorer.goesOn()) {
    Call& top = stack.back();
    if (top.tried == explorer.headings().size()) {
      explorer.note(Act::backtracks, top.at);
      stack.pop_back();
    } else if (const auto next =
                   explorer.tryMove(top.at, explorer.headings()[top.tried++], revisit)) {
      call(*next);
    }
  }

  Frontier left(stack.size());
  std::ranges::transform(stack, left.rbegin(), &Call::at);
  return left;
}

/// Depth first within 1 move, then 2, and so on, so the first route found is shortest. A round that
/// reaches no more positions than the last has reached them all.
Frontier iterativeDeepening(Explorer& explorer) {
  for (int depth = 1;; ++depth) {
    const int before = explorer.reached();
    Frontier left = depthFirst(explorer, std::min(depth, explorer.limit()), Revisit::ifCloser);
    if (!explorer.goesOn() || depth >= explorer.limit() || explorer.reached() == before)
      return left;
  }
}

/// The least priority first: g in Dijkstra's search, h in a greedy one, and g + h in A*.
Frontier bestFirst(Explorer& explorer, const Search& search, Revisit revisit) {
  Heap heap(explorer, search);
  heap.put(explorer.begin());
  while (!heap.isEmpty() && explorer.goesOn()) {
    visit(explorer, heap.take(), revisit, [&](int next) { heap.put(next); });
  }
  return heap.drain();
}

Frontier run(Explorer& explorer, const Search& search) {
  switch (search.kind) {
    case SearchKind::bfs: return breadthFirst(explorer);
    case SearchKind::dfs:
      return depthFirst(explorer, explorer.limit(), explorer.revisitWithinLimit());
    case SearchKind::iddfs: return iterativeDeepening(explorer);
    case SearchKind::greedy: return bestFirst(explorer, search, explorer.revisitWithinLimit());
    case SearchKind::dijkstra:
    case SearchKind::astar: return bestFirst(explorer, search, Revisit::ifCheaper);
    case SearchKind::bidirectional: return bidirectional(explorer);
  }
  std::unreachable();
}

}  // namespace

Recording record(const RuleSet& rules, const Puzzle& puzzle, const Search& search, int mostEvents) {
  Explorer explorer(rules, puzzle, search, mostEvents);
  const Frontier left = run(explorer, search);
  return std::move(explorer).finish(left);
}

}  // namespace cornice::textbook
