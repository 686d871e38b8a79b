#include "judge/hunt/traits.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "board/special_kinds.hpp"
#include "board/squares.hpp"
#include "play/replay.hpp"
#include "rules/registry.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(leftSide, "clue-side-left", "the left column");
CORNICE_PHRASE(topSide, "clue-side-top", "the top row");
CORNICE_PHRASE(rightSide, "clue-side-right", "the right column");
CORNICE_PHRASE(bottomSide, "clue-side-bottom", "the bottom row");
CORNICE_PHRASE(westward, "clue-heading-west", "west (left)");
CORNICE_PHRASE(northward, "clue-heading-north", "north (up)");
CORNICE_PHRASE(eastward, "clue-heading-east", "east (right)");
CORNICE_PHRASE(southward, "clue-heading-south", "south (down)");
CORNICE_PHRASE(eitherWay, "clue-either", "{one} or {other}");

CORNICE_PHRASE(whenStartOn, "clue-start-on",
               "It is wrong only when the start is in {side}. Look at how the start is found, at "
               "the first move, and at the bounds test on that side.");
CORNICE_PHRASE(whenGoalOn, "clue-goal-on",
               "It is wrong only when the goal is in {side}. Look at the bounds test on that side, "
               "and at how the goal is found.");
CORNICE_PHRASE(whenTouching, "clue-touches",
               "It is wrong only when the route touches {side}. Look at the bounds test on that "
               "side.");
CORNICE_PHRASE(whenHeading, "clue-heading",
               "It is wrong only when the route has a move {heading}. Look at that direction's "
               "entry or branch, and at the loop over the directions.");
CORNICE_PHRASE(whenWide, "clue-wide",
               "It is wrong only when the width is greater than the height. Look for a height used "
               "in place of a width.");
CORNICE_PHRASE(whenTall, "clue-tall",
               "It is wrong only when the height is greater than the width. Look for a width used "
               "in place of a height.");
CORNICE_PHRASE(whenOblong, "clue-oblong",
               "It is wrong only when width and height differ. Look for one used in place of the "
               "other.");
CORNICE_PHRASE(whenThin, "clue-thin",
               "It is wrong only on a board of one row. Look at the test for the end of the input, "
               "and at any special case.");
CORNICE_PHRASE(fromRows, "clue-rows",
               "It is wrong only from {least} rows up. Look for an array or a bound that is too "
               "small.");
CORNICE_PHRASE(fromColumns, "clue-columns",
               "It is wrong only from {least} columns up. Look for an array or a bound that is too "
               "small.");
CORNICE_PHRASE(fromSide, "clue-long-side",
               "It is wrong only from {least} rows or columns up. Look for an array or a bound "
               "that is too small.");
CORNICE_PHRASE(fromThrows, "clue-throws",
               "It is wrong only when the goal takes {least} or more throws. Look at the limit, "
               "and at the first value of the best answer.");
CORNICE_PHRASE(fromSquares, "clue-squares",
               "It is wrong only on a route of {least} or more squares. Look for a limit, an array "
               "or a type that is too small.");
CORNICE_PHRASE(fromSlide, "clue-slide",
               "It is wrong only when a throw slides {least} or more squares. Look at what ends "
               "the loop of a slide.");
CORNICE_PHRASE(fromReached, "clue-reached",
               "It is wrong only when a search reaches {least} or more squares. Look for a queue "
               "or an array that is too small.");
CORNICE_PHRASE(whenNoRoute, "clue-no-route",
               "It is wrong only when there is no route. Look at what is printed when no route is "
               "found, and at what counts as a route.");
CORNICE_PHRASE(whenOneThrow, "clue-one-throw",
               "It is wrong only when one throw wins. Look at how the first throw is counted and "
               "tested.");
CORNICE_PHRASE(whenShortWin, "clue-short-win",
               "It is wrong only when the last throw starts beside the goal. Look at how the first "
               "square of a slide is tested.");
CORNICE_PHRASE(whenOverStart, "clue-over-start",
               "It is wrong only when the route comes back to the start's square. Look at how that "
               "square is treated.");
CORNICE_PHRASE(whenOverBroken, "clue-over-broken",
               "It is wrong only when the route crosses the square of a broken block. Look at how "
               "a block is removed, and at any marks or pruning that overlook the change.");
CORNICE_PHRASE(whenBreaking, "clue-breaks",
               "It is wrong only when the stone can stop at a block, and no single throw wins. "
               "Look at where the stone rests, at how the block is removed and put back, and at "
               "what the next throw is given.");
CORNICE_PHRASE(whenStartAskew, "clue-start-askew",
               "It is wrong only when the start's row and column differ. Look for one used in "
               "place of the other.");
CORNICE_PHRASE(whenGoalAskew, "clue-goal-askew",
               "It is wrong only when the goal's row and column differ. Look for one used in place "
               "of the other.");
CORNICE_PHRASE(whenTurningBack, "clue-turns-back",
               "It is wrong only when the route turns straight back. Look at whether all four "
               "directions are tried, and how the way back is counted.");
CORNICE_PHRASE(whenLoop, "clue-loop",
               "It is wrong only when a square can be reached in two ways. Look at the order of "
               "the search, and at when a square is marked.");
CORNICE_PHRASE(whenDoor, "clue-door",
               "It is wrong only when the route goes through a door. Look at how keys are kept, "
               "and at whether a mark includes them.");
CORNICE_PHRASE(
    whenPortal, "clue-portal",
    "It is wrong only when the route goes through a portal. Look at what the jump costs, "
    "and at which of its ends is marked.");
CORNICE_PHRASE(whenRough, "clue-rough",
               "It is wrong only when the route crosses a square that costs more. Look at that "
               "cost, and at the order in which squares are taken.");
CORNICE_PHRASE(whenDiagonal, "clue-diagonal",
               "It is wrong only when the route has a diagonal move. Look at the table of "
               "directions, and at the loop over it.");

/// Each side or heading; the opposite pairs; and the pairs of sides that one kind of bound guards.
constexpr std::array<std::uint8_t, 8> waySets{1, 2, 4, 8, 5, 10, 3, 12};
/// A mistake at the limit shows on boards that need a little more.
constexpr int throwsPastLimit = 2;

/// In percent, how many of the boards with a trait must fail. A mistake of shape or size shows only
/// where a route goes to the part that it spoils, so few fail. One that a route itself meets fails
/// nearly always, and a common trait needs that much to be no coincidence.
constexpr std::uint8_t aQuarter = 25;
constexpr std::uint8_t aThird = 33;
constexpr std::uint8_t half = 50;
constexpr std::uint8_t overHalf = 60;
constexpr std::uint8_t nearlyAll = 75;

/// Almost any mistake shows on a board below these, so only a failure that needs more tells of
/// size.
constexpr std::uint8_t tellingSide = 9;
constexpr std::uint8_t tellingLongSide = 10;
constexpr std::uint8_t tellingThrows = 5;
constexpr std::uint8_t tellingRoute = 20;
constexpr std::uint8_t tellingSlide = 4;
constexpr std::uint8_t tellingReach = 40;

unsigned bitOf(Direction way) { return 1U << static_cast<int>(way); }

unsigned sidesAt(const Board& board, Square square) {
  unsigned sides = 0;
  for (const Direction way : directions) sides |= board.contains(square + way) ? 0 : bitOf(way);
  return sides;
}

/// What the routes of a board do.
struct Course {
  unsigned sides = 0;
  unsigned headings = 0;
  /// A bit for the `Effect` of each square on which a move ends.
  unsigned effects = 0;
  int count = 0;
  int longestSlide = 0;
  int lastSlide = 0;
  bool turnsBack = false;
  bool overStart = false;
  bool overBroken = false;

  void follow(const Puzzle& puzzle, const Route& route) {
    const Board& board = puzzle.board;
    count = std::max(count, route.count);
    const std::vector<PlayedStep> steps = replay(puzzle, route.moves);
    for (std::size_t move = 0; move < steps.size(); ++move) {
      const PlayedStep& step = steps[move];
      const Direction heading = route.moves[move];
      sides |= sidesAt(board, step.from) | sidesAt(board, step.broken.value_or(step.to));
      headings |= bitOf(heading);
      lastSlide = distance(step.from, step.to);
      longestSlide = std::max(longestSlide, lastSlide);
      turnsBack |= move > 0 && heading == opposite(route.moves[move - 1]);
      const Effect effect = kindOf(board.specialAt(step.to)).effect;
      effects |= 1U << static_cast<int>(effect);
      // A move through a portal does not go straight.
      if (effect == Effect::portal) continue;
      for (Square at = step.from; at != step.to;) {
        at = at + heading;
        overStart |= at == board.start;
        overBroken |= board.isWall(at);
      }
    }
  }
};

/// What a breadth-first search meets up to the goal's distance.
struct Spread {
  int reached = 0;
  bool loop = false;
};

Spread spreadOf(const Puzzle& puzzle, const RuleSet& ruleSet) {
  const Board& board = puzzle.board;
  if (ruleSet.distances == nullptr) return {};
  const std::vector<int> distances = ruleSet.distancesOfSquares(puzzle);
  Spread spread;
  for (const Square square : squaresOf(board)) {
    const int far = distances[indexOf(board, square)];
    if (far == unreached) continue;
    spread.reached += far <= distances[indexOf(board, board.goal)];
    int waysIn = 0;
    for (const Direction way : directions) {
      waysIn += board.isOpen(square + way) && distances[indexOf(board, square + way)] < far;
    }
    spread.loop |= waysIn > 1;
  }
  return spread;
}

/// Lists every trait with its measure, so that the two cannot fall out of step.
void listTraits(const Puzzle& given, Counts counts, std::vector<int>& measures,
                std::vector<Trait>* traits) {
  const RuleSet& ruleSet = ruleSetOf(given.rules);
  const Board& board = given.board;
  Puzzle puzzle = given;
  if (puzzle.maxThrows) *puzzle.maxThrows += throwsPastLimit;
  Course course;
  for (std::size_t place = 0; place < ruleSet.routes.size(); ++place) {
    if ((counts >> place & 1) == 0) continue;
    course.follow(puzzle, ruleSet.findRoute(puzzle, ruleSet.routes[place], {}));
  }
  const Spread spread = spreadOf(puzzle, ruleSet);
  const int throws = ruleSet.slides ? course.count : 0;

  const auto add = [&](int measure, Trait trait) {
    measures.push_back(measure);
    if (traits != nullptr) traits->push_back(trait);
  };
  const auto meets = [&](Effect effect) { return course.effects >> static_cast<int>(effect) & 1; };
  add(meets(Effect::door), {&whenDoor, aThird});
  add(meets(Effect::portal), {&whenPortal, aThird});
  add(meets(Effect::rough), {&whenRough, aQuarter});
  add(course.headings >> directions.size() != 0, {&whenDiagonal, aQuarter});
  for (const std::uint8_t ways : waySets) {
    const std::uint8_t failing = std::has_single_bit(ways) ? half : nearlyAll;
    add((sidesAt(board, board.goal) & ways) != 0, {&whenGoalOn, failing, 1, ways});
    add((sidesAt(board, board.start) & ways) != 0, {&whenStartOn, failing, 1, ways});
    add((course.sides & ways) != 0, {&whenTouching, failing, 1, ways});
    // Nearly any long route has one of two neighbouring headings, so that would be a coincidence.
    if ((ways & ways >> 1) == 0)
      add((course.headings & ways) != 0, {&whenHeading, nearlyAll, 1, ways});
  }
  add(board.width() > board.height(), {&whenWide, aQuarter});
  add(board.width() < board.height(), {&whenTall, aQuarter});
  add(board.width() != board.height(), {&whenOblong, aQuarter});
  add(board.height() == 1, {&whenThin, nearlyAll});
  add(board.height(), {&fromRows, aQuarter, tellingSide});
  add(board.width(), {&fromColumns, aQuarter, tellingSide});
  add(std::max(board.width(), board.height()), {&fromSide, aThird, tellingLongSide});
  add(throws, {&fromThrows, overHalf, tellingThrows});
  add(course.count - throws, {&fromSquares, nearlyAll, tellingRoute});
  add(ruleSet.slides ? course.longestSlide : 0, {&fromSlide, overHalf, tellingSlide});
  add(spread.reached, {&fromReached, overHalf, tellingReach});
  add(course.count == 0 || throws > given.maxThrows.value_or(throws), {&whenNoRoute, nearlyAll});
  add(throws == 1, {&whenOneThrow, nearlyAll});
  add(throws > 0 && course.lastSlide == 1, {&whenShortWin, overHalf});
  add(course.overStart, {&whenOverStart, overHalf});
  add(course.overBroken, {&whenOverBroken, overHalf});
  const auto breaks = [&](Direction way) {
    return Position(ruleSet, board).step(way).broken.has_value();
  };
  add(throws != 1 && std::ranges::any_of(directions, breaks), {&whenBreaking, aThird});
  add(board.start.x != board.start.y, {&whenStartAskew, aThird});
  add(board.goal.x != board.goal.y, {&whenGoalAskew, half});
  add(course.turnsBack, {&whenTurningBack, nearlyAll});
  add(spread.loop, {&whenLoop, aThird});
}

}  // namespace

Message headingName(Direction heading) {
  static constexpr std::array names{&westward, &northward, &eastward, &southward};
  return say(*names[static_cast<int>(heading)]);
}

Message Trait::clue(int least) const {
  if (ways == 0) {
    return leastTelling > 1 ? messageOf(*wording, {toGiven(least)}) : messageOf(*wording, {});
  }
  static constexpr std::array sides{&leftSide, &topSide, &rightSide, &bottomSide};
  const auto nameOf = [&](int way) {
    return wording == &whenHeading ? headingName(static_cast<Direction>(way)) : say(*sides[way]);
  };
  Message named = nameOf(std::countr_zero(ways));
  if (!std::has_single_bit(ways)) {
    named = say(eitherWay, named, nameOf(std::bit_width(ways) - 1));
  }
  return messageOf(*wording, {toGiven(named)});
}

const std::vector<Trait>& allTraits() {
  static const std::vector<Trait> all = [] {
    std::vector<Trait> traits;
    std::vector<int> measures;
    listTraits({.board = Board(2, 1)}, 0, measures, &traits);
    return traits;
  }();
  return all;
}

std::vector<int> measuresOf(const Puzzle& puzzle, Counts counts) {
  std::vector<int> measures;
  listTraits(puzzle, counts, measures, nullptr);
  return measures;
}

}  // namespace cornice::judge
