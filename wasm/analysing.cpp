// What an author is told of a puzzle, and the changes that are proposed.

#include "analysis/refine.hpp"
#include "analysis/solutions.hpp"
#include "analysis/what_if.hpp"
#include "board/squares.hpp"
#include "cornice.hpp"
#include "expose.hpp"

namespace cornice::js {
namespace {

using analysis::Aim;
using analysis::Finding;
using analysis::Refinement;

/// Goes on from `earlier`, if there is one. `best` is empty if the puzzle has no route.
std::vector<int> whatIf(const Puzzle& puzzle, const Moves& best,
                        const std::optional<std::vector<int>>& earlier, const Effort& effort) {
  analysis::Variants variants(puzzle, effort);
  const bool resumes = earlier && std::ssize(*earlier) == areaOf(puzzle.board);
  std::vector<int> toggled = resumes ? *earlier : analysis::foreseen(variants);
  analysis::fillIn(variants, best, toggled);
  return toggled;
}

std::vector<Moves> listBest(const Puzzle& puzzle, int par) {
  const Effort unlimited;
  analysis::Variants variants(puzzle, unlimited);
  return analysis::bestSolutions(variants, par);
}

}  // namespace

template <>
constexpr auto shape<Analysis> = record<Analysis>(
    "Analysis", field("solutions", &Analysis::solutions), field("toggled", &Analysis::toggled));

template <>
constexpr auto shape<Aim> = choice<Aim>("Aim", "harder", "unique", "tidy");

template <>
constexpr auto shape<Finding> =
    choice<Finding>("Finding", "changed", "partly", "needless", "atLimit", "noRoute", "notFound");

template <>
constexpr auto shape<Refinement> =
    record<Refinement>("Refinement", field("finding", &Refinement::finding),
                       field("squares", &Refinement::squares), field("par", &Refinement::par));

EMSCRIPTEN_BINDINGS(analysing) {
  expose<analyse>("analyse(puzzle, options?)");
  expose<whatIf>("whatIf(puzzle, best, earlier, options?)");
  expose<listBest>("bestSolutions(puzzle, par)");
  expose<analysis::refine>("refine(puzzle, aim, options?)");
}

}  // namespace cornice::js
