#include "rule_sets/ice/generator.hpp"

#include <utility>

#include "generate/sliding/annealer.hpp"
#include "rule_sets/ice/search.hpp"
#include "rule_sets/ice/slide.hpp"
#include "rules/cheapest.hpp"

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
  budget.spend(searchWork(draft.board, draft.par));
  return countSolutions(draft.board) == 1;
}

constexpr sliding::Searches searches{
    .search = searchDraft,
    .provedUnique = provedUnique,
    .tour = [](const sliding::Draft& draft) -> sliding::TourFindings {
      return sliding::Tour<slide, /*backUndoes=*/true>(Rules::ice, draft);
    },
};

/// In the budget's units: setting up, clearing the tables, and the slides tried.
int specialSearchWork(const Position& start, int slides) {
  const Board& board = start.board();
  return 1500 + start.count() / 2 + 2 * areaOf(board) +
         15 * slides * (board.width() + board.height());
}

sliding::Proof searchSpecialDraft(const Board& board, int /*limit*/, sliding::Budget& budget) {
  const Position start(ruleSetOf(Rules::ice), board);
  Route route = cheapestRoute(start, {});
  budget.spend(specialSearchWork(start, route.count));
  return {.route = std::move(route)};
}

bool provedSpecialUnique(const sliding::Draft& draft, sliding::Budget& budget) {
  const Position start(ruleSetOf(Rules::ice), draft.board);
  budget.spend(specialSearchWork(start, draft.par));
  return countCheapest(start, {}) == 1;
}

/// The tour sees only the rocks. That misjudges some wrong lines, which bears on appeal alone.
constexpr sliding::Searches specialSearches{
    .search = searchSpecialDraft, .provedUnique = provedSpecialUnique, .tour = searches.tour};

Result<Board> iceBoard(const GenerateOptions& options, Random& random, const Effort& effort) {
  return annealedBoard(options.kinds.empty() ? searches : specialSearches, options, random, effort);
}

}  // namespace

constinit const Generator generator{.takesPar = true, .takesKinds = true, .board = iceBoard};

}  // namespace cornice::ice
