#include "rule_sets/curling/generator.hpp"

#include <algorithm>
#include <utility>

#include "generate/sliding/annealer.hpp"
#include "rule_sets/curling/search.hpp"
#include "rule_sets/curling/throw.hpp"

namespace cornice::curling {
namespace {

constexpr int workPerPosition = 40;
/// A curling search reports after about this many positions.
constexpr int positionsPerReport = 1 << 13;
/// A board that takes longer to prove is dropped, so every puzzle is also quick to solve.
constexpr int mostReports = 2;

/// The caller's memory cap stays out of this: it could change the route, and so the puzzle.
Effort briefEffort(sliding::Budget& budget) {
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

sliding::Proof searchDraft(const Board& board, int limit, sliding::Budget& budget) {
  auto [route, positions] = search(board, limit, briefEffort(budget));
  const int throws = route.count > 0 ? route.count : std::min(limit, 30);
  budget.spend(boundWork(board, throws) + positions % positionsPerReport * workPerPosition);
  return {.route = std::move(route), .proofWork = static_cast<int>(positions)};
}

bool provedUnique(const sliding::Draft& draft, sliding::Budget& budget) {
  // The count does not tell its positions, but they are about as many as the search tried.
  budget.spend(boundWork(draft.board, draft.par) + draft.proofWork * workPerPosition);
  return countSolutions(draft.board, draft.par, 2, briefEffort(budget)) == 1;
}

constexpr sliding::Searches searches{
    .search = searchDraft,
    .provedUnique = provedUnique,
    .tour = [](const sliding::Draft& draft) -> sliding::TourFindings {
      return sliding::Tour<throwStone, /*backUndoes=*/false>(Rules::curling, draft);
    },
};

}  // namespace

constinit const Generator generator = sliding::generatorOf<searches>;

}  // namespace cornice::curling
