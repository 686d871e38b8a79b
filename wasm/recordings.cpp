// The timeline's recordings.

#include "expose.hpp"
#include "rules/curling/recordings/textbook.hpp"
#include "rules/maze/recordings/walker.hpp"
#include "rules/maze/recordings/wave.hpp"

namespace cornice::js {

using timeline::Event;
using timeline::Pace;
using timeline::Tally;
using timeline::Walk;
using timeline::Wave;

namespace {

constexpr int mostSteps = 10'000;
constexpr int mostPositions = 5'000'000;

template <typename T>
struct Hands {
  T left;
  T right;
};

using Visits = Hands<std::vector<std::uint8_t>>;

/// The textbook's search, beside the work of Cornice's own.
struct Comparison : timeline::Textbook {
  Tally own;
};

template <typename T>
constexpr auto hands(const char* name) {
  return record<T>(name, field("left", &T::left), field("right", &T::right));
}

Moves recordedMoves(const Walk& walk) {
  return {walk.route.moves.begin(), walk.route.moves.begin() + walk.paces.size()};
}

Hands<Walk> bothWalks(const Puzzle& puzzle) {
  return {timeline::recordWalk(puzzle.board, maze::Hand::left, mostSteps),
          timeline::recordWalk(puzzle.board, maze::Hand::right, mostSteps)};
}

Visits bothVisits(const Puzzle& puzzle) {
  return {timeline::countVisits(puzzle.board, maze::Hand::left),
          timeline::countVisits(puzzle.board, maze::Hand::right)};
}

Wave waveOf(const Puzzle& puzzle) { return timeline::recordWave(puzzle.board); }

Result<Comparison> comparisonOn(const Puzzle& puzzle) {
  CORNICE_NEED(choiceFrom(toJs(puzzle.rules), "rules", Spellings{"curling"}));
  return Comparison{
      timeline::recordTextbook(puzzle.board, puzzle.maxThrows, {mostSteps, mostPositions}),
      timeline::tallyOwnSearch(puzzle.board, puzzle.maxThrows, mostPositions)};
}

}  // namespace

template <>
constexpr auto shape<timeline::Reason> =
    choice<timeline::Reason>("Reason", "towardHand", "ahead", "awayFromHand", "back", "seeksWall");

template <>
constexpr auto shape<Pace> =
    record<Pace>("Pace", field("from", &Pace::from), field("to", &Pace::to),
                 field("reason", &Pace::reason), field("wall", &Pace::wall));

template <>
constexpr auto shape<Walk> =
    record<Walk>("Walk",  //
                 field("outcome", [](const Walk& walk) { return walk.route.outcome; }),
                 field("length", [](const Walk& walk) { return walk.route.moves.size(); }),
                 field("firstHeading", &Walk::firstHeading), field("moves", recordedMoves),
                 field("paces", &Walk::paces));

template <>
constexpr auto shape<Hands<Walk>> = hands<Hands<Walk>>("Walks");

template <>
constexpr auto shape<Visits> = hands<Visits>("Visits");

template <>
constexpr auto shape<Wave> =
    record<Wave>("Wave", field("distances", &Wave::distances), field("rings", &Wave::rings),
                 field("wayBack", &Wave::wayBack));

template <>
constexpr auto shape<timeline::Act> =
    choice<timeline::Act>("Act", "tries", "atLimit", "cannotImprove", "exhausted");

template <>
constexpr auto shape<Event> =
    record<Event>("SearchEvent", field("act", &Event::act), field("heading", &Event::heading),
                  field("parent", &Event::parent), field("positions", &Event::positions),
                  field("best", &Event::best));

template <>
constexpr auto shape<Tally> = record<Tally>("Tally", field("positions", &Tally::positions),
                                            field("finished", &Tally::finished));

template <>
constexpr auto shape<Comparison> = record<Comparison>(
    "Textbook", field("events", &Comparison::events), field("whole", &Comparison::whole),
    field("tally", &Comparison::tally), field("own", &Comparison::own));

EMSCRIPTEN_BINDINGS(recordings) {
  expose<bothWalks>("recordWalks(puzzle)");
  expose<bothVisits>("countVisits(puzzle)");
  expose<waveOf>("recordWave(puzzle)");
  expose<comparisonOn>("recordTextbook(puzzle)");
}

}  // namespace cornice::js
