#include "play/game.hpp"

#include <algorithm>
#include <optional>

#include "rules/position.hpp"
#include "rules/registry.hpp"

namespace cornice {
namespace {

std::optional<int> limitOf(const Puzzle& puzzle) {
  return ruleSetOf(puzzle.rules).defaultLimit ? puzzle.maxThrows : std::nullopt;
}

Standing standingAfter(const Puzzle& puzzle, Landing landing, int moves) {
  const int limit = limitOf(puzzle).value_or(moves + 1);
  if (landing == Landing::arrives && moves <= limit) return Standing::won;
  if (landing == Landing::fallsOff) return Standing::offBoard;
  if (landing == Landing::endless) return Standing::endless;
  return moves < limit ? Standing::playing : Standing::outOfThrows;
}

/// The way on for a walker who came by `heading`, if there is exactly one.
std::optional<Direction> onlyWayOn(const Position& position, Direction heading) {
  std::optional<Direction> found;
  for (const Direction way : position.headings()) {
    if (way == opposite(heading) || position.step(way).landing == Landing::refused) continue;
    if (found) return std::nullopt;
    found = way;
  }
  return found;
}

/// A player may want to turn back there, with a key or from rough ground.
bool isSpecial(const RuleSet& rules, const Position& position) {
  return rules.heedsSpecials && position.board().specialAt(position.stone()) != Special::plain;
}

}  // namespace

Turn takeTurn(const Puzzle& puzzle, Moves before, Direction move) {
  before.push_back(move);
  Position position(puzzle);
  Turn turn{.step = {}, .score = ruleSetOf(puzzle.rules).countsStart};
  int moves = 0;
  for (const Direction heading : before) {
    turn.step = position.play(heading);
    if (turn.step.landing == Landing::refused) break;
    ++moves;
    turn.score += turn.step.cost;
    if (turn.step.landing != Landing::rests) break;
  }
  turn.standing = standingAfter(puzzle, turn.step.landing, moves);
  turn.keys = position.keysHeld();
  turn.gemsLeft = position.gemsLeft();
  return turn;
}

Moves runToJunction(const Puzzle& puzzle, const Moves& before, Direction move) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  Moves run{move};
  if (rules.slides) return run;
  Position position(puzzle);
  for (const Direction heading : before) position.play(heading);
  // A corridor may be a ring with no junction, so the run also ends where it began.
  const Square first = position.stone();
  while (position.play(run.back()).landing == Landing::rests && position.stone() != first &&
         !isSpecial(rules, position)) {
    const std::optional<Direction> way = onlyWayOn(position, run.back());
    if (!way) break;
    run.push_back(*way);
  }
  return run;
}

Direction openWay(const Puzzle& puzzle) {
  using enum Direction;
  for (const Direction way : {east, south, west, north}) {
    if (takeTurn(puzzle, {}, way).step.landing != Landing::refused) return way;
  }
  return east;
}

int starsFor(int score, int par, int hints, bool peeked) {
  if (peeked) return 1;
  const int over = score - par;
  return std::max(1, 3 - (over > 0) - (over > par / 2) - (hints > 0));
}

Route bestContinuation(const Puzzle& puzzle, const Moves& moves, const Effort& effort) {
  Position position(puzzle);
  for (const Direction move : moves) {
    if (position.play(move).landing != Landing::rests) return {.outcome = Outcome::impossible};
  }
  Puzzle rest{.rules = puzzle.rules, .board = position.remainder(), .diagonals = puzzle.diagonals};
  if (const std::optional<int> limit = limitOf(puzzle)) {
    rest.maxThrows = *limit - static_cast<int>(moves.size());
    if (rest.maxThrows < 1) return {.outcome = Outcome::overLimit};
  }
  return ruleSetOf(rest.rules).findRoute(rest, RouteKind::shortest, effort);
}

}  // namespace cornice
