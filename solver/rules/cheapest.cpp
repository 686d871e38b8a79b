// Dijkstra's search. Every move costs something, so by the time that a position is taken from the
// queue, all the moves that reach it most cheaply have been heard of.

#include "rules/cheapest.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "rules/bucket_queue.hpp"
#include "rules/meter.hpp"

namespace cornice {
namespace {

/// Above the dearest move, a diagonal at 14 times 9.
constexpr unsigned costSpan = 128;
/// A slide passes about so many squares in the time that a position takes.
constexpr int squaresPerPosition = 8;

/// A move that is as cheap as any so far to the position that it reaches.
struct Link {
  int from;
  Direction heading;
  int to;
  bool cheaper;
};

class CheapestSearch {
 public:
  /// By a position's number. As unsigned numbers, `unreached` is above all others.
  std::vector<int> costs;
  /// The cheapest positions that have won. They differ in the keys held.
  std::vector<int> wins;

  CheapestSearch(Position& start, const Effort& effort)
      : costs(start.count(), unreached), position_(start), meter_(effort) {
    costs[start.number()] = 0;
    queue_.push(0, start.number());
  }

  int atLeast() const { return meter_.progress.atLeast; }

  /// Gives each `Link` to `hear`. False if it was stopped.
  bool run(bool endsAtGoal, const auto& hear) {
    while (queue_.advance() && (wins.empty() || !endsAtGoal)) {
      const auto cost = static_cast<int>(queue_.key());
      meter_.progress.atLeast = cost;
      for (const int from : queue_.least()) {
        if (costs[from] != cost) continue;
        position_.goTo(from);
        if (position_.hasWon()) wins.push_back(from);
        if (!expand(from, hear)) return false;
      }
      queue_.least().clear();
    }
    return true;
  }

 private:
  bool expand(int from, const auto& hear) {
    int passed = 0;
    for (const Direction heading : position_.headings()) {
      const Step step = position_.step(heading);
      passed += step.passed / squaresPerPosition;
      if (step.landing != Landing::rests && step.landing != Landing::arrives) continue;
      const int to = position_.numberAfter(step);
      const unsigned cost = costs[from] + step.cost;
      const auto known = static_cast<unsigned>(costs[to]);
      if (cost > known) continue;
      hear(Link{from, heading, to, cost < known});
      if (cost == known) continue;
      costs[to] = static_cast<int>(cost);
      queue_.push(cost, to);
    }
    return meter_.countAsPositions(1 + passed);
  }

  Position& position_;
  Meter meter_;
  BucketQueue<costSpan> queue_;
};

}  // namespace

Route cheapestRoute(Position start, const Effort& effort) {
  struct Source {
    std::uint32_t position : 24;
    Direction heading : 8;
  };
  std::vector<Source> sources(start.count());
  CheapestSearch search(start, effort);
  const bool ended = search.run(true, [&](const Link& link) {
    if (link.cheaper) sources[link.to] = {static_cast<std::uint32_t>(link.from), link.heading};
  });
  if (search.wins.empty()) {
    if (ended) return {.outcome = Outcome::impossible};
    return {.outcome = Outcome::stopped, .atLeast = std::max(1, search.atLeast())};
  }
  Route route{.outcome = Outcome::solved, .count = search.costs[search.wins.front()]};
  for (int at = search.wins.front(); search.costs[at] != 0; at = sources[at].position) {
    route.moves.push_back(Direction{sources[at].heading});
  }
  std::ranges::reverse(route.moves);
  return route;
}

std::optional<int> countCheapest(Position start, const Effort& effort) {
  std::vector<std::uint16_t> routes(start.count());
  routes[start.number()] = 1;
  CheapestSearch search(start, effort);
  const bool ended = search.run(true, [&](const Link& link) {
    const int others = link.cheaper ? 0 : routes[link.to];
    routes[link.to] = std::min(others + routes[link.from], mostSolutionsCounted);
  });
  if (!ended) return std::nullopt;
  int count = 0;
  for (const int win : search.wins) count += routes[win];
  return std::min(count, mostSolutionsCounted);
}

std::vector<int> costsOfPositions(Position start, const Effort& effort) {
  CheapestSearch search(start, effort);
  if (!search.run(false, [](const Link&) {})) return {};
  return std::move(search.costs);
}

}  // namespace cornice
