#include "judge/catalogue.hpp"
#include "judge/flawed_maze.hpp"

namespace cornice::judge {
namespace {

using MazeKinds = std::vector<MazeFlaws>;
using End = MazeFlaws::End;
using Failure = MazeFlaws::Failure;
using Tally = MazeFlaws::Tally;
using enum Direction;

MazeKinds wrongFirstHeadings() {
  // Reversed; reversed on one axis; rows taken for columns.
  std::vector<MazeFlaws::Headings> tables{{east, south, west, north},
                                          {east, north, west, south},
                                          {west, south, east, north},
                                          {north, west, south, east}};
  for (const Direction fixed : directions) tables.push_back({fixed, fixed, fixed, fixed});
  return varied(MazeKinds{{.stepsBlindly = true}, {}}, &MazeFlaws::firstHeadings, tables);
}

MazeKinds keptMarks() {
  MazeKinds kinds = varied(MazeKinds{{.keepsMarks = true}}, &MazeFlaws::order, everyOrder());
  kinds = varied(kinds, &MazeFlaws::end, {End::goalTaken, End::goalQueued, End::queueEmpty});
  return varied(kinds, &MazeFlaws::failure,
                {Failure::minusOne, Failure::zero, Failure::lastAnswer, Failure::goalsOldDistance});
}

}  // namespace

Catalogue mazeCatalogue() {
  Catalogue all;
  const auto add = [&](Mistake mistake, const MazeKinds& kinds) {
    all.push_back(familyOf(std::move(mistake), kinds));
  };
  add({"hands swapped", "The left-hand walker keeps to the right wall, and the other to the left.",
       "Rows count downward, so check the turns: left of north is west."},
      {{.swapsHands = true}});
  add({"moves counted for squares", "The answer counts the steps, which is one too few.",
       "Start counting at 1: the start and the goal both count."},
      {{.tally = Tally::moves, .shortestCountsMoves = true},
       {.tally = Tally::moves},
       {.shortestCountsMoves = true}});
  add({"dead ends not counted", "Squares that the walker backs out of are left out of its count.",
       "Count every step in one total; the depth of a recursion forgets the way back."},
      {{.tally = Tally::squaresOffDeadEnds}, {.tally = Tally::squaresNotRetraced}});
  add({"repeats not counted", "A square counts once, however often the walker enters it.",
       "Add 1 for every step, also onto a square seen before."},
      {{.tally = Tally::distinctSquares},
       {.tally = Tally::distinctSquares, .avoidsVisited = true}});
  add({"the walker avoids visited squares",
       "Visited squares are treated as walls, so the hand leaves the real wall.",
       "Drop the marks: the walker takes the first open way, visited or not."},
      {{.avoidsVisited = true}});
  add({"turns counted", "Turning on the spot adds to the count.",
       "Count only steps onto a square: turning is free."},
      {{.tally = Tally::squaresAndTurns}, {.tally = Tally::squaresAndQuarterTurns}});
  add({"a wrong first heading", "The walker does not set out with its back to the edge.",
       "Take the first heading from the side that the start is on."},
      wrongFirstHeadings());
  add({"stepping outside the board",
       "The search takes what lies past the edge, such as a row's string terminator, for open "
       "ground.",
       "Test 0 <= x < width and 0 <= y < height before reading a square."},
      varied(MazeKinds{{}}, &MazeFlaws::openSides,
             {{east}, {south}, {east, south}, {west, north}, {west, north, east, south}}));
  add({"visited marks are left over from the case before",
       "Squares marked in an earlier maze block the search in this one.",
       "Clear the marks for each maze."},
      keptMarks());
  return all;
}

}  // namespace cornice::judge
