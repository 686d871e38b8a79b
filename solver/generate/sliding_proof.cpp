#include "generate/sliding_proof.hpp"

#include "curling/search.hpp"
#include "ice/search.hpp"

namespace cornice::sliding {
namespace {

constexpr int workPerPosition = 20;
/// A curling search reports after about this many positions.
constexpr int positionsPerReport = 1 << 13;
/// A board that takes longer to prove is dropped, so every puzzle is also quick to solve.
constexpr int mostReports = 3;

/// The caller's memory cap stays out of this: it could change the route, and so the puzzle.
Effort briefEffort(Budget& budget) {
  return {.keepGoing = [&budget, reports = 0](const Progress&) mutable {
    budget.spend(positionsPerReport * workPerPosition);
    return ++reports < mostReports && !budget.stopped();
  }};
}

/// The curling bound is built a row at a time, for each throw.
int boundWork(const Board& board, int throws) {
  const int side = std::max({board.width(), board.height(), 16});
  return side * (30 + side * throws / 8);
}

/// The ice search clears a table of all squares, and visits about as many as there are blocks.
int iceWork(const Board& board) {
  const int area = board.width() * board.height();
  constexpr int cachedArea = 1 << 17;
  return 300 + 20 * (board.width() + board.height()) + (area > cachedArea ? 2 * area : area / 8);
}

Route proof(Rules rules, const Board& board, int limit, Budget& budget) {
  if (rules == Rules::ice) {
    Route route = ice::fewestSlides(board);
    budget.spend(iceWork(board) + 40 * route.count);
    return route;
  }
  auto [route, positions] = curling::search(board, limit, briefEffort(budget));
  const int throws = route.outcome == Outcome::solved ? route.count : std::min(limit, 30);
  budget.spend(boundWork(board, throws) + positions % positionsPerReport * workPerPosition);
  return route;
}

}  // namespace

std::vector<Leg> provedSolution(Rules rules, const Board& board, int limit, Budget& budget) {
  const Route route = proof(rules, board, limit, budget);
  ++budget.progress.positions;
  if (route.outcome != Outcome::solved || route.count > limit) return {};

  std::vector<Leg> legs;
  legs.reserve(route.count);
  Board rink = board;
  Square stone = board.start;
  for (const Direction heading : route.moves) {
    const Step step = throwUnder(rules, rink, stone, heading);
    if (step.broken) rink.setWall(*step.broken, false);
    legs.push_back({stone, heading, step.to});
    budget.spend(distance(stone, step.to));
    stone = step.to;
  }
  return legs;
}

bool provedUnique(Rules rules, const Draft& draft, Budget& budget) {
  if (rules == Rules::ice) {
    budget.spend(iceWork(draft.board) + 40 * draft.par());
    return ice::countSolutions(draft.board) == 1;
  }
  // The count does not say how many positions it tried, short of a report.
  budget.spend(boundWork(draft.board, draft.par()) + draft.par() * draft.par() * workPerPosition);
  return curling::countSolutions(draft.board, draft.par(), 2, briefEffort(budget)) == 1;
}

}  // namespace cornice::sliding
