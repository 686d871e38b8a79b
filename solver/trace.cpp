#include "board/squares.hpp"
#include "cornice.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "textbook/searches.hpp"

namespace cornice {

Result<Trace> trace(const Puzzle& puzzle, SearchKind kind, const TraceOptions& options) {
  using namespace textbook;
  CORNICE_NEED(checkPuzzle(puzzle));
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  const Search search{kind, options};
  CORNICE_NEED(checkSearch(rules, search));
  const Recording recording = record(rules, puzzle, search, mostEventsRecorded);
  const Figures& figures = recording.figures;
  Trace result{.moves = figures.moves,
               .expanded = figures.expanded,
               .capped = figures.capped || figures.expanded > Trace::mostStepsListed,
               .cost = figures.cost};
  int frontier = 0;
  for (const Event& event : recording.events) {
    if (joins(event.act)) ++frontier;
    if (leaves(event.act)) --frontier;
    if (!expands(event.act) || result.steps.size() == Trace::mostStepsListed) continue;
    const Entry& entry = recording.entries[event.entry];
    result.steps.push_back({squareAt(puzzle.board, entry.square), entry.moves, frontier});
  }
  return result;
}

}  // namespace cornice
