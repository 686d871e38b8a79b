#include "rule_sets/ice/generator.hpp"

#include <utility>

#include "generate/sliding/annealer.hpp"
#include "rule_sets/ice/search.hpp"
#include "rule_sets/ice/slide.hpp"

namespace cornice::ice {
namespace {

/// The search clears a table of all squares, which is dear once it takes fresh pages each time.
int searchWork(const Board& board, int slides) {
  constexpr int hugeArea = 1 << 22;
  const int area = areaOf(board);
  const int clearing = area > hugeArea ? 2 * area : area / 6;
  return 300 + 60 * slides + 20 * (board.width() + board.height()) + clearing;
}

sliding::Proof searchDraft(const Board& board, int /*limit*/, sliding::Budget& budget) {
  Route route = fewestSlides(board);
  budget.spend(searchWork(board, route.count));
  return {.route = std::move(route)};
}

bool provedUnique(const sliding::Draft& draft, sliding::Budget& budget) {
  budget.spend(searchWork(draft.board, draft.par()));
  return countSolutions(draft.board) == 1;
}

constexpr sliding::Searches searches{
    .search = searchDraft,
    .provedUnique = provedUnique,
    .tour = [](const sliding::Draft& draft) -> sliding::TourFindings {
      return sliding::Tour<slide, /*backUndoes=*/true>(Rules::ice, draft);
    },
};

}  // namespace

constinit const Generator generator = sliding::generatorOf<searches>;

}  // namespace cornice::ice
