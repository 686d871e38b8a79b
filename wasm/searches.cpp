// The textbook searches: the public trace, and Learn's recordings as columns of numbers.

#include "textbook/searches.hpp"

#include <algorithm>

#include "cornice.hpp"
#include "expose.hpp"

namespace cornice::js {

using textbook::Entry;
using textbook::Event;
using textbook::Figures;
using textbook::Recording;

namespace {

Result<Recording> recordSearch(const Puzzle& puzzle, SearchKind search) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  CORNICE_NEED(textbook::checkSearch(rules, search));
  return textbook::record(rules, puzzle, search, textbook::mostEventsShown(puzzle.board));
}

Result<Figures> measureSearch(const Puzzle& puzzle, SearchKind search) {
  CORNICE_TRY(recording, recordSearch(puzzle, search));
  return std::move(recording.figures);
}

std::vector<SearchKind> searchesUnder(Rules rules) {
  return textbook::searchesOf(ruleSetOf(rules));
}

template <typename Number, auto Rows, auto Member>
std::vector<Number> column(const Recording& recording) {
  std::vector<Number> numbers((recording.*Rows).size());
  std::ranges::transform(recording.*Rows, numbers.begin(),
                         [](const auto& row) { return static_cast<Number>(row.*Member); });
  return numbers;
}

template <auto Member, typename Number = int>
constexpr auto ofEntries = column<Number, &Recording::entries, Member>;

template <auto Member, typename Number = int>
constexpr auto ofEvents = column<Number, &Recording::events, Member>;

}  // namespace

template <>
constexpr auto shape<SearchKind> =
    choice("SearchKind", SearchKind::bidirectional, textbook::nameOf);

template <>
constexpr auto shape<TraceStep> =
    record<TraceStep>("TraceStep", field("square", &TraceStep::square),
                      field("depth", &TraceStep::depth), field("frontier", &TraceStep::frontier));

template <>
constexpr auto shape<Trace> =
    record<Trace>("Trace", field("moves", &Trace::moves), field("expanded", &Trace::expanded),
                  field("steps", &Trace::steps), field("capped", &Trace::capped));

template <>
constexpr auto shape<Figures> =
    record<Figures>("Figures", field("expanded", &Figures::expanded),
                    field("largestFrontier", &Figures::largestFrontier),
                    field("moves", &Figures::moves), field("capped", &Figures::capped));

template <>
constexpr auto shape<Recording> = record<Recording>(
    "Recording", field("length", &Recording::length), field("figures", &Recording::figures),
    field("squares", ofEntries<&Entry::square>), field("parents", ofEntries<&Entry::parent>),
    field("lastWays", ofEntries<&Entry::way, std::uint8_t>),
    field("broken", ofEntries<&Entry::broken>), field("depths", ofEntries<&Entry::moves>),
    field("estimates", ofEntries<&Entry::estimate>),
    field("backward", ofEntries<&Entry::backward, std::uint8_t>),
    field("leaves", ofEntries<&Entry::leaves>), field("acts", ofEvents<&Event::act, std::uint8_t>),
    field("ways", ofEvents<&Event::way, std::uint8_t>), field("targets", ofEvents<&Event::target>),
    field("entries", ofEvents<&Event::entry>));

EMSCRIPTEN_BINDINGS(searches) {
  expose<trace>("trace(puzzle, search)");
  expose<searchesUnder>("searchesUnder(rules)");
  expose<recordSearch>("recordSearch(puzzle, search)");
  expose<measureSearch>("measureSearch(puzzle, search)");
}

}  // namespace cornice::js
