#include "generate/sliding_proof.hpp"

#include <utility>

#include "rules/curling/search.hpp"
#include "rules/ice/search.hpp"

namespace cornice::sliding {
namespace {

constexpr int workPerPosition = 40;
/// A curling search reports after about this many positions.
constexpr int positionsPerReport = 1 << 13;
/// A board that takes longer to prove is dropped, so every puzzle is also quick to solve.
constexpr int mostReports = 2;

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

/// The ice search clears a table of all squares, which is dear once it takes fresh pages each time.
int iceWork(const Board& board, int slides) {
  constexpr int hugeArea = 1 << 22;
  const int area = board.width() * board.height();
  const int clearing = area > hugeArea ? 2 * area : area / 6;
  return 300 + 60 * slides + 20 * (board.width() + board.height()) + clearing;
}

curling::Searched search(Rules rules, const Board& board, int limit, Budget& budget) {
  if (rules == Rules::ice) {
    Route route = ice::fewestSlides(board);
    budget.spend(iceWork(board, route.count));
    return {.route = std::move(route)};
  }
  curling::Searched searched = curling::search(board, limit, briefEffort(budget));
  const int throws = searched.route.count > 0 ? searched.route.count : std::min(limit, 30);
  budget.spend(boundWork(board, throws) +
               searched.positions % positionsPerReport * workPerPosition);
  return searched;
}

}  // namespace

Draft solvedDraft(Rules rules, Board board, int limit, Budget& budget) {
  const auto [route, positions] = search(rules, board, limit, budget);
  ++budget.progress.positions;
  Draft draft{.board = std::move(board), .toil = static_cast<int>(positions)};
  if (route.outcome != Outcome::solved || route.count > limit) return draft;

  draft.legs.reserve(route.count);
  Board rink = draft.board;
  Square stone = rink.start;
  for (const Direction heading : route.moves) {
    const Step step = throwUnder(rules, rink, stone, heading);
    if (step.broken) rink.setWall(*step.broken, false);
    draft.legs.push_back({stone, heading, step.to});
    budget.spend(distance(stone, step.to));
    stone = step.to;
  }
  return draft;
}

bool provedUnique(Rules rules, const Draft& draft, Budget& budget) {
  if (rules == Rules::ice) {
    budget.spend(iceWork(draft.board, draft.par()));
    return ice::countSolutions(draft.board) == 1;
  }
  // The count does not tell its positions, but they are about as many as the search tried.
  budget.spend(boundWork(draft.board, draft.par()) + draft.toil * workPerPosition);
  return curling::countSolutions(draft.board, draft.par(), 2, briefEffort(budget)) == 1;
}

}  // namespace cornice::sliding
