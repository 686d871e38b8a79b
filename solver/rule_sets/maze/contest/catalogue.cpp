#include "rule_sets/maze/contest/catalogue.hpp"

#include "judge/catalogue.hpp"
#include "rule_sets/maze/contest/flaws.hpp"

namespace cornice::maze {
namespace {

using judge::everyOrder;
using judge::varied;
using Kinds = std::vector<Flaws>;
using End = Flaws::End;
using Failure = Flaws::Failure;
using Tally = Flaws::Tally;
using enum Direction;

CORNICE_MISTAKE(sidesSwapped, "maze-sides-swapped", "width and height swapped",
                "The first number of a maze is taken for its height.",
                "Read the width first: there are height rows of width characters.");
CORNICE_MISTAKE(handsSwapped, "hands-swapped", "hands swapped",
                "The left-hand walker keeps to the right wall, and the other to the left.",
                "Rows count downward, so check the turns: left of north is west.");
CORNICE_MISTAKE(movesCountedForSquares, "moves-counted-for-squares", "moves counted for squares",
                "The answer counts the steps, which is one too few.",
                "Start counting at 1: the start and the goal both count.");
CORNICE_MISTAKE(deadEndsNotCounted, "dead-ends-not-counted", "dead ends not counted",
                "Squares that the walker backs out of are left out of its count.",
                "Count every step in one total; the depth of a recursion forgets the way back.");
CORNICE_MISTAKE(repeatsNotCounted, "repeats-not-counted", "repeats not counted",
                "A square counts once, however often the walker enters it.",
                "Add 1 for every step, also onto a square seen before.");
CORNICE_MISTAKE(walkerAvoidsVisited, "walker-avoids-visited", "the walker avoids visited squares",
                "Visited squares are treated as walls, so the hand leaves the real wall.",
                "Drop the marks: the walker takes the first open way, visited or not.");
CORNICE_MISTAKE(turnsCounted, "turns-counted", "turns counted",
                "Turning on the spot adds to the count.",
                "Count only steps onto a square: turning is free.");
CORNICE_MISTAKE(wrongFirstHeading, "wrong-first-heading", "a wrong first heading",
                "The walker does not set out with its back to the edge.",
                "Take the first heading from the side that the start is on.");
CORNICE_MISTAKE(
    steppingOutsideBoard, "stepping-outside-board", "stepping outside the board",
    "The search takes what lies past the edge, such as a row's string terminator, for open "
    "ground.",
    "Test 0 <= x < width and 0 <= y < height before reading a square.");
CORNICE_MISTAKE(marksLeftOver, "marks-left-over",
                "visited marks are left over from the case before",
                "Squares marked in an earlier maze block the search in this one.",
                "Clear the marks for each maze.");

Kinds wrongFirstHeadings() {
  // Reversed; reversed on one axis; rows taken for columns.
  std::vector<Flaws::Headings> tables{{east, south, west, north},
                                      {east, north, west, south},
                                      {west, south, east, north},
                                      {north, west, south, east}};
  for (const Direction fixed : directions) tables.push_back({fixed, fixed, fixed, fixed});
  return varied(Kinds{{.stepsBlindly = true}, {}}, &Flaws::firstHeadings, tables);
}

Kinds keptMarks() {
  Kinds kinds = varied(Kinds{{.keepsMarks = true}}, &Flaws::order, everyOrder());
  kinds = varied(kinds, &Flaws::end, {End::goalTaken, End::goalQueued, End::queueEmpty});
  return varied(kinds, &Flaws::failure,
                {Failure::minusOne, Failure::zero, Failure::lastAnswer, Failure::goalsOldDistance});
}

}  // namespace

judge::Catalogue catalogue() {
  judge::Catalogue all;
  const auto add = [&](const judge::MistakePhrases& mistake, const Kinds& kinds) {
    all.push_back(judge::familyOf(mistake, kinds));
  };
  add(handsSwapped, {{.swapsHands = true}});
  add(sidesSwapped, {{.swapsSides = true}});
  add(movesCountedForSquares, {{.tally = Tally::moves, .shortestCountsMoves = true},
                               {.tally = Tally::moves},
                               {.shortestCountsMoves = true}});
  add(deadEndsNotCounted,
      {{.tally = Tally::squaresOffDeadEnds}, {.tally = Tally::squaresNotRetraced}});
  add(repeatsNotCounted, {{.tally = Tally::distinctSquares},
                          {.tally = Tally::distinctSquares, .avoidsVisited = true}});
  add(walkerAvoidsVisited, {{.avoidsVisited = true}});
  add(turnsCounted, {{.tally = Tally::squaresAndTurns}, {.tally = Tally::squaresAndQuarterTurns}});
  add(wrongFirstHeading, wrongFirstHeadings());
  add(steppingOutsideBoard,
      varied(Kinds{{}}, &Flaws::openSides,
             {{east}, {south}, {east, south}, {west, north}, {west, north, east, south}}));
  add(marksLeftOver, keptMarks());
  return all;
}

}  // namespace cornice::maze
