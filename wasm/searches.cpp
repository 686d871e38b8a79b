// The textbook searches: the public trace, and Learn's recordings as columns of numbers.

#include "textbook/searches.hpp"

#include <algorithm>
#include <functional>

#include "cornice.hpp"
#include "expose.hpp"
#include "textbook/layers.hpp"
#include "textbook/quiz.hpp"
#include "textbook/review.hpp"

namespace cornice::js {

using textbook::Act;
using textbook::Entry;
using textbook::Event;
using textbook::Figures;
using textbook::Pick;
using textbook::Question;
using textbook::Recording;
using textbook::Review;
using textbook::Search;

struct SearchChoices : TraceOptions {
  std::vector<Pick> picks{};
};

struct ActKind {
  Act act;
};

struct ReviewedRecording : Recording {
  Review review;
  /// The moves, in the order tried.
  Moves headings;
  std::vector<textbook::Layer> layers;
};

namespace {

Result<Search> searchOf(const Puzzle& puzzle, SearchKind kind, const SearchChoices& choices) {
  Search search{kind, static_cast<const TraceOptions&>(choices), choices.picks};
  CORNICE_NEED(textbook::checkSearch(ruleSetOf(puzzle.rules), search));
  return search;
}

Recording recordToShow(const Puzzle& puzzle, const Search& search) {
  return record(ruleSetOf(puzzle.rules), puzzle, search, textbook::mostEventsShown(puzzle.board));
}

Result<ReviewedRecording> recordSearch(const Puzzle& puzzle, SearchKind kind,
                                       const SearchChoices& choices) {
  CORNICE_TRY(search, searchOf(puzzle, kind, choices));
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  Recording recording = recordToShow(puzzle, search);
  auto layers = layersOf(puzzle, recording);
  return ReviewedRecording{std::move(recording), review(rules, puzzle, search),
                           headingsOf(rules, puzzle, search), std::move(layers)};
}

Result<Figures> measureSearch(const Puzzle& puzzle, SearchKind kind, const SearchChoices& choices) {
  CORNICE_TRY(search, searchOf(puzzle, kind, choices));
  return recordToShow(puzzle, search).figures;
}

Result<std::optional<Question>> question(const Puzzle& puzzle, SearchKind kind,
                                         const SearchChoices& choices, int step) {
  CORNICE_TRY(search, searchOf(puzzle, kind, choices));
  return questionFrom(recordToShow(puzzle, search), search, step);
}

/// An event holds its act, and its heading, as a place in these lists.
std::vector<ActKind> everyAct(const Recording& /*recording*/) {
  std::vector<ActKind> acts;
  for (int act = 0; act <= static_cast<int>(Act::fails); ++act)
    acts.push_back({static_cast<Act>(act)});
  return acts;
}

Moves everyHeading(const Recording& /*recording*/) {
  return {directionsWithDiagonals.begin(), directionsWithDiagonals.end()};
}

/// -1 where no route can arrive.
int finiteEstimate(const Entry& entry) { return entry.estimate == hopeless ? -1 : entry.estimate; }

std::vector<SearchKind> searchesUnder(Rules rules) {
  return textbook::searchesOf(ruleSetOf(rules));
}

template <typename Number, auto Rows, auto Member>
std::vector<Number> column(const Recording& recording) {
  std::vector<Number> numbers((recording.*Rows).size());
  std::ranges::transform(recording.*Rows, numbers.begin(), [](const auto& row) {
    return static_cast<Number>(std::invoke(Member, row));
  });
  return numbers;
}

template <auto Member, typename Number = int>
constexpr auto ofEntries = column<Number, &Recording::entries, Member>;

template <auto Member, typename Number = int>
constexpr auto ofEvents = column<Number, &Recording::events, Member>;

}  // namespace

template <>
constexpr auto shape<SearchKind> = choice("SearchKind", SearchKind::dijkstra, textbook::nameOf);

template <>
constexpr auto shape<Estimate> =
    choice<Estimate>("Estimate", "none", "manhattan", "chebyshev", "octile", "euclid");

template <>
constexpr auto shape<Ties> = choice<Ties>("Ties", "nearest", "oldest", "newest");

template <>
constexpr auto shape<Act> = choice("Act", Act::fails, textbook::nameOfAct);

template <>
constexpr auto shape<ActKind> =
    record<ActKind>("ActKind", field("name", &ActKind::act),
                    field("joins", [](ActKind kind) { return joins(kind.act); }),
                    field("leaves", [](ActKind kind) { return leaves(kind.act); }),
                    field("expands", [](ActKind kind) { return expands(kind.act); }));

template <>
constexpr auto shape<Pick> =
    record<Pick>("TiePick", field("step", &Pick::step), field("entry", &Pick::entry));

template <typename T, typename... More>
constexpr auto traceOptions(const char* name, More... more) {
  return options<T>(name, optionalField("order", &T::order),
                    optionalField("estimate", &T::estimate), optionalField("weight", &T::weight),
                    optionalField("ties", &T::ties), more...);
}

template <>
constexpr auto shape<TraceOptions> = traceOptions<TraceOptions>("TraceOptions");

template <>
constexpr auto shape<SearchChoices> =
    traceOptions<SearchChoices>("SearchChoices", optionalField("picks", &SearchChoices::picks));

template <>
constexpr auto shape<Question> = record<Question>("Question", field("step", &Question::step),
                                                  field("answerStep", &Question::answerStep),
                                                  field("answers", &Question::answers));

template <>
constexpr auto shape<Review> =
    record<Review>("Review", field("exact", &Review::exact), field("best", &Review::best),
                   field("tooHigh", &Review::tooHigh), field("complete", &Review::complete));

template <>
constexpr auto shape<textbook::Layer> = record<textbook::Layer>(
    "HeldLayer",
    field("held", [](const textbook::Layer& layer) { return static_cast<int>(layer.held); }),
    field("keys", &textbook::Layer::keys), field("gems", &textbook::Layer::gems));

template <>
constexpr auto shape<TraceStep> =
    record<TraceStep>("TraceStep", field("square", &TraceStep::square),
                      field("depth", &TraceStep::depth), field("frontier", &TraceStep::frontier));

template <>
constexpr auto shape<Trace> =
    record<Trace>("Trace", field("moves", &Trace::moves), field("cost", &Trace::cost),
                  field("expanded", &Trace::expanded), field("steps", &Trace::steps),
                  field("capped", &Trace::capped));

template <>
constexpr auto shape<Figures> = record<Figures>(
    "Figures", field("expanded", &Figures::expanded),
    field("largestFrontier", &Figures::largestFrontier), field("moves", &Figures::moves),
    field("cost", &Figures::cost), field("capped", &Figures::capped));

template <>
constexpr auto shape<ReviewedRecording> = record<ReviewedRecording>(
    "Recording", field("length", &Recording::length), field("figures", &Recording::figures),
    field("review", &ReviewedRecording::review), field("headings", &ReviewedRecording::headings),
    field("layers", &ReviewedRecording::layers), field("everyAct", everyAct),
    field("everyHeading", everyHeading), field("costs", ofEntries<&Entry::cost>),
    field("held", ofEntries<&Entry::held>), field("replacedBy", ofEntries<&Entry::replacedBy>),
    field("squares", ofEntries<&Entry::square>), field("parents", ofEntries<&Entry::parent>),
    field("lastWays", ofEntries<&Entry::way, std::uint8_t>),
    field("broken", ofEntries<&Entry::broken>), field("depths", ofEntries<&Entry::moves>),
    field("estimates", ofEntries<finiteEstimate>),
    field("backward", ofEntries<&Entry::backward, std::uint8_t>),
    field("leaves", ofEntries<&Entry::leaves>), field("acts", ofEvents<&Event::act, std::uint8_t>),
    field("ways", ofEvents<&Event::way, std::uint8_t>), field("targets", ofEvents<&Event::target>),
    field("entries", ofEvents<&Event::entry>));

EMSCRIPTEN_BINDINGS(searches) {
  expose<trace>("trace(puzzle, search, options?)");
  expose<searchesUnder>("searchesUnder(rules)");
  expose<recordSearch>("recordSearch(puzzle, search, choices?)");
  expose<question>("question(puzzle, search, choices, step)");
  expose<measureSearch>("measureSearch(puzzle, search, choices?)");
}

}  // namespace cornice::js
