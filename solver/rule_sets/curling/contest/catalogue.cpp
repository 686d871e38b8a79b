#include "rule_sets/curling/contest/catalogue.hpp"

#include "judge/catalogue.hpp"
#include "rule_sets/curling/contest/flaws.hpp"

namespace cornice::curling {
namespace {

using judge::everyOrder;
using judge::varied;
using judge::operator+;
using Kinds = std::vector<Flaws>;
using Leftover = Flaws::Leftover;
using Marks = Flaws::Marks;
using Pruning = Flaws::Pruning;
using Start = Flaws::Start;

CORNICE_MISTAKE(sidesSwapped, "sides-swapped", "width and height swapped",
                "The first number of a board is taken for its height.",
                "Read the width first: there are height rows of width numbers.");
CORNICE_MISTAKE(tenthThrowRefused, "tenth-throw-refused",
                "the limit is off by one: the tenth throw is refused",
                "The search gives up after nine throws, but the tenth may still win.",
                "Stop only when ten throws have been made.");
CORNICE_MISTAKE(eleventhThrowAllowed, "eleventh-throw-allowed",
                "the limit is off by one: an eleventh throw is allowed",
                "The limit is tested before a throw is counted, so an eleventh can win.",
                "Make no throw once ten have been made.");
CORNICE_MISTAKE(limitIgnored, "limit-ignored", "the limit is ignored",
                "Answers above 10 are printed as they are.",
                "Stop the search at ten throws, and print -1 if none has won.");
CORNICE_MISTAKE(throwsAtTouchingBlock, "throws-at-touching-block", "throwing at a touching block",
                "The stone breaks a block beside it without moving.",
                "Skip a direction whose very next square is a block.");
CORNICE_MISTAKE(blockNotRemoved, "block-not-removed", "the block is not removed",
                "A block that stops the stone stays on the board.",
                "Clear the block's square before searching on.");
CORNICE_MISTAKE(
    blockNotRestored, "block-not-restored", "the block is not restored on backtracking",
    "A block broken in one line of play is missing from the others.",
    "Put the block back after the recursive call, or give each position its own board.");
CORNICE_MISTAKE(stopsOnBlock, "stops-on-block", "stopping on the block's square",
                "The stone comes to rest where the broken block was.",
                "Step back one square after the slide meets a block.");
CORNICE_MISTAKE(passesGoal, "passes-goal", "the goal counts only when stopped on",
                "The stone slides over the goal without winning.",
                "Test for the goal at every square of a slide.");
CORNICE_MISTAKE(edgeStopsStone, "edge-stops-stone", "the edge stops the stone",
                "A stone that reaches the edge rests there, as at a block.",
                "Drop a throw that leaves the board: it loses.");
CORNICE_MISTAKE(startNotOpen, "start-not-open", "the start is not treated as open",
                "The start keeps its 2, so a later slide cannot cross it.",
                "Set the start's square to 0 once its place is noted.");
CORNICE_MISTAKE(
    squaresMarkedVisited, "squares-marked-visited", "squares are marked as visited",
    "The stone may not rest twice on a square, though broken blocks make it a new position.",
    "Drop the marks: the limit of ten throws ends the search.");
// One family, since the last solution in one order of directions is the first in the reverse order.
CORNICE_MISTAKE(firstSolutionTaken, "first-or-last-solution-taken",
                "the first solution or the last solution found is taken for the best",
                "The search ends at its first win, or each win overwrites the one before.",
                "Search on after a win, and keep it only if it has fewer throws than the best.");
CORNICE_MISTAKE(bestLeftOver, "best-left-over", "the best answer is left over from the case before",
                "A low answer for one board is printed again for later ones.",
                "Reset the best answer for each board.");
CORNICE_MISTAKE(
    boardLeftOver, "board-left-over", "the board is left over from the case before",
    "Squares of an earlier board are still in the array, and the stone meets them.",
    "Clear the whole array for each board, and test the bounds before reading a square.");

Kinds inEveryOrder(const Kinds& kinds) { return varied(kinds, &Flaws::order, everyOrder()); }

/// For flaws by which a line of play that is given up still affects the next.
Kinds withEveryHabit(Kinds kinds) {
  kinds =
      varied(kinds, &Flaws::pruning, {Pruning::cannotBeat, Pruning::cannotEqual, Pruning::never});
  kinds = varied(kinds, &Flaws::returnsOnGoal, {true, false});
  return inEveryOrder(varied(kinds, &Flaws::testsLimitLate, {false, true}));
}

}  // namespace

judge::Catalogue catalogue() {
  judge::Catalogue all;
  const auto add = [&](const judge::MistakePhrases& mistake, const Kinds& kinds) {
    all.push_back(judge::familyOf(mistake, kinds));
  };
  add(sidesSwapped, {{.swapsSides = true}});
  add(tenthThrowRefused, {{.limit = contestThrowLimit - 1}});
  add(eleventhThrowAllowed, {{.limit = contestThrowLimit + 1}});
  add(limitIgnored, {{.limit = std::nullopt}});
  add(throwsAtTouchingBlock, {{.throwsAtTouching = true}});
  add(blockNotRemoved, {{.keepsBlock = true}});
  add(blockNotRestored, withEveryHabit({{.neverRestores = true}}) +
                            inEveryOrder({{.neverRestores = true, .breadthFirst = true}}));
  add(stopsOnBlock, {{.stopsOnBlock = true}});
  add(passesGoal, {{.passesGoal = true}});
  add(edgeStopsStone, {{.edgeStops = true}});
  add(startNotOpen, {{.start = Start::endsThrow}, {.start = Start::block}});
  add(squaresMarkedVisited,
      Kinds{{.marks = Marks::onRoute}} +
          withEveryHabit({{.marks = Marks::onEntry},
                          {.marks = Marks::onLanding},
                          {.marks = Marks::exceptStart}}) +
          inEveryOrder({{.marks = Marks::byFewestThrows},
                        {.marks = Marks::onLanding, .breadthFirst = true},
                        {.marks = Marks::exceptStart, .breadthFirst = true}}));
  add(firstSolutionTaken,
      inEveryOrder({{.takesFirst = true}, {.keepsLast = true, .pruning = Pruning::never}}));
  add(bestLeftOver, {{.leftover = Leftover::best}});
  add(boardLeftOver, {{.leftover = Leftover::blocks},
                      {.leftover = Leftover::pastEdge},
                      {.leftover = Leftover::justPastEdge}});
  return all;
}

}  // namespace cornice::curling
