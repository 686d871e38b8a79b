// The wall followers' walks, for Learn.

#include "expose.hpp"
#include "rule_sets/maze/recordings/walker.hpp"

namespace cornice::js {

using maze::Pace;
using maze::Walk;

namespace {

struct Walks {
  Walk left;
  Walk right;
};

Moves recordedMoves(const Walk& walk) {
  Moves moves;
  for (const Pace& pace : walk.paces) {
    if (pace.from != pace.to) moves.push_back(pace.heading);
  }
  return moves;
}

Walks bothWalks(const Puzzle& puzzle) {
  return {maze::recordWalk(puzzle.board, maze::Hand::left),
          maze::recordWalk(puzzle.board, maze::Hand::right)};
}

}  // namespace

template <>
constexpr auto shape<maze::Reason> = choice<maze::Reason>(
    "Reason", "towardHand", "ahead", "awayFromHand", "back", "seeksWall", "findsWall");

template <>
constexpr auto shape<Pace> = record<Pace>(
    "Pace", field("from", &Pace::from), field("to", &Pace::to), field("heading", &Pace::heading),
    field("reason", &Pace::reason), field("wall", &Pace::wall));

template <>
constexpr auto shape<Walk> =
    record<Walk>("Walk",  //
                 field("outcome", [](const Walk& walk) { return walk.route.outcome; }),
                 field("length", [](const Walk& walk) { return walk.route.moves.size(); }),
                 field("firstHeading", &Walk::firstHeading), field("moves", recordedMoves),
                 field("paces", &Walk::paces));

template <>
constexpr auto shape<Walks> =
    record<Walks>("Walks", field("left", &Walks::left), field("right", &Walks::right));

EMSCRIPTEN_BINDINGS(recordings) { expose<bothWalks>("recordWalks(puzzle)"); }

}  // namespace cornice::js
