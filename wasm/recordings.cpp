// The timeline's recordings. recordings.js has their shapes.

#include <array>

#include "expose.hpp"
#include "from_js.hpp"
#include "rules/curling/recordings/textbook.hpp"
#include "rules/maze/recordings/walker.hpp"
#include "rules/maze/recordings/wave.hpp"

namespace cornice::js {
namespace {

constexpr int mostSteps = 10'000;
constexpr int mostPositions = 5'000'000;

val headingOf(Direction heading) { return toJs(lettersOf({heading})); }

val paceOf(const timeline::Pace& pace) {
  constexpr std::array<std::string_view, 5> reasons{"towardHand", "ahead", "awayFromHand", "back",
                                                    "seeksWall"};
  return objectOf({
      {"from", toJs(pace.from)},
      {"to", toJs(pace.to)},
      {"reason", toJs(reasons[static_cast<int>(pace.reason)])},
      {"wall", toJs(pace.wall)},
  });
}

val eventOf(const timeline::Event& event) {
  constexpr std::array<std::string_view, 4> acts{"tries", "atLimit", "cannotImprove", "exhausted"};
  return objectOf({
      {"act", toJs(acts[static_cast<int>(event.act)])},
      {"heading", headingOf(event.heading)},
      {"parent", toJs(event.parent)},
      {"positions", toJs(event.positions)},
      {"best", toJs(event.best)},
  });
}

val tallyOf(timeline::Tally tally) {
  return objectOf({{"positions", toJs(tally.positions)}, {"finished", val(tally.finished)}});
}

val walkOf(const Board& board, maze::Hand hand) {
  timeline::Walk walk = timeline::recordWalk(board, hand, mostSteps);
  const auto length = static_cast<int>(walk.route.moves.size());
  walk.route.moves.resize(walk.paces.size());
  return objectOf({
      {"outcome", toJs(nameOf(walk.route.outcome))},
      {"length", toJs(length)},
      {"firstHeading", headingOf(walk.firstHeading)},
      {"moves", toJs(lettersOf(walk.route.moves))},
      {"paces", arrayOf(walk.paces, paceOf)},
  });
}

val visitsOf(const Board& board, maze::Hand hand) {
  return typedArrayOf(timeline::countVisits(board, hand));
}

template <auto Record>
Result<val> forEachHand(const val& jsPuzzle) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  return objectOf({{"left", Record(puzzle.board, maze::Hand::left)},
                   {"right", Record(puzzle.board, maze::Hand::right)}});
}

Result<val> recordWave(const val& jsPuzzle) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  const timeline::Wave wave = timeline::recordWave(puzzle.board);
  return objectOf({
      {"distances", typedArrayOf(wave.distances)},
      {"rings", typedArrayOf(wave.rings)},
      {"wayBack", toJs(lettersOf(wave.wayBack))},
  });
}

Result<val> recordTextbook(const val& jsPuzzle) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  if (puzzle.rules != Rules::curling) return mustBe("rules", "\"curling\"", jsPuzzle["rules"]);
  const timeline::Textbook textbook =
      timeline::recordTextbook(puzzle.board, puzzle.maxThrows, {mostSteps, mostPositions});
  return objectOf({
      {"events", arrayOf(textbook.events, eventOf)},
      {"whole", val(textbook.whole)},
      {"tally", tallyOf(textbook.tally)},
      {"own", tallyOf(timeline::tallyOwnSearch(puzzle.board, puzzle.maxThrows, mostPositions))},
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(recordings) {
  expose<forEachHand<walkOf>>("recordWalks");
  expose<forEachHand<visitsOf>>("countVisits");
  expose<recordWave>("recordWave");
  expose<recordTextbook>("recordTextbook");
}

}  // namespace cornice::js
