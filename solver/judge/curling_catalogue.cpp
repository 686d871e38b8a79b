#include "judge/catalogue.hpp"
#include "judge/flawed_curling.hpp"

namespace cornice::judge {
namespace {

using CurlingKinds = std::vector<CurlingFlaws>;
using Leftover = CurlingFlaws::Leftover;
using Marks = CurlingFlaws::Marks;
using Pruning = CurlingFlaws::Pruning;
using Start = CurlingFlaws::Start;

CurlingKinds inEveryOrder(const CurlingKinds& kinds) {
  return varied(kinds, &CurlingFlaws::order, everyOrder());
}

/// For flaws by which a line of play that is given up still affects the next.
CurlingKinds withEveryHabit(CurlingKinds kinds) {
  kinds = varied(kinds, &CurlingFlaws::pruning,
                 {Pruning::cannotBeat, Pruning::cannotEqual, Pruning::never});
  kinds = varied(kinds, &CurlingFlaws::returnsOnGoal, {true, false});
  return inEveryOrder(varied(kinds, &CurlingFlaws::testsLimitLate, {false, true}));
}

}  // namespace

Catalogue curlingCatalogue() {
  Catalogue all;
  const auto add = [&](Mistake mistake, const CurlingKinds& kinds) {
    all.push_back(familyOf(std::move(mistake), kinds));
  };
  add({"width and height swapped", "The first number of a board is taken for its height.",
       "Read the width first: there are height rows of width numbers."},
      {{.swapsSides = true}});
  add({"the limit is off by one: the tenth throw is refused",
       "The search gives up after nine throws, but the tenth may still win.",
       "Stop only when ten throws have been made."},
      {{.limit = contestThrowLimit - 1}});
  add({"the limit is off by one: an eleventh throw is allowed",
       "The limit is tested before a throw is counted, so an eleventh can win.",
       "Make no throw once ten have been made."},
      {{.limit = contestThrowLimit + 1}});
  add({"the limit is ignored", "Answers above 10 are printed as they are.",
       "Stop the search at ten throws, and print -1 if none has won."},
      {{.limit = std::nullopt}});
  add({"throwing at a touching block", "The stone breaks a block beside it without moving.",
       "Skip a direction whose very next square is a block."},
      {{.throwsAtTouching = true}});
  add({"the block is not removed", "A block that stops the stone stays on the board.",
       "Clear the block's square before searching on."},
      {{.keepsBlock = true}});
  add({"the block is not restored on backtracking",
       "A block broken in one line of play is missing from the others.",
       "Put the block back after the recursive call, or give each position its own board."},
      withEveryHabit({{.neverRestores = true}}) +
          inEveryOrder({{.neverRestores = true, .breadthFirst = true}}));
  add({"stopping on the block's square", "The stone comes to rest where the broken block was.",
       "Step back one square after the slide meets a block."},
      {{.stopsOnBlock = true}});
  add({"the goal counts only when stopped on", "The stone slides over the goal without winning.",
       "Test for the goal at every square of a slide."},
      {{.passesGoal = true}});
  add({"the edge stops the stone", "A stone that reaches the edge rests there, as at a block.",
       "Drop a throw that leaves the board: it loses."},
      {{.edgeStops = true}});
  add({"the start is not treated as open",
       "The start keeps its 2, so a later slide cannot cross it.",
       "Set the start's square to 0 once its place is noted."},
      {{.start = Start::endsThrow}, {.start = Start::block}});
  add({"squares are marked as visited",
       "The stone may not rest twice on a square, though broken blocks make it a new position.",
       "Drop the marks: the limit of ten throws ends the search."},
      CurlingKinds{{.marks = Marks::onRoute}} +
          withEveryHabit({{.marks = Marks::onEntry},
                          {.marks = Marks::onLanding},
                          {.marks = Marks::exceptStart}}) +
          inEveryOrder({{.marks = Marks::byFewestThrows},
                        {.marks = Marks::onLanding, .breadthFirst = true},
                        {.marks = Marks::exceptStart, .breadthFirst = true}}));
  add({"the first solution is taken for the best",
       "The depth-first search ends at its first win, which need not be the shortest.",
       "Search on, and keep the least number of throws."},
      inEveryOrder({{.takesFirst = true}}));
  add({"the best answer is left over from the case before",
       "A low answer for one board is printed again for later ones.",
       "Reset the best answer for each board."},
      {{.leftover = Leftover::best}});
  add({"the board is left over from the case before",
       "Squares of an earlier board are still in the array, and the stone meets them.",
       "Clear the whole array for each board, and test the bounds before reading a square."},
      {{.leftover = Leftover::blocks},
       {.leftover = Leftover::pastEdge},
       {.leftover = Leftover::justPastEdge}});
  return all;
}

}  // namespace cornice::judge
