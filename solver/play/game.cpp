#include "play/game.hpp"

#include <algorithm>
#include <optional>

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
  return moves < limit ? Standing::playing : Standing::outOfThrows;
}

/// The way on for a walker who came to `at` by `heading`, if there is exactly one.
std::optional<Direction> onlyWayOn(const Puzzle& puzzle, Square at, Direction heading) {
  std::optional<Direction> found;
  for (const Direction way : directions) {
    if (way == opposite(heading)) continue;
    if (ruleSetOf(puzzle.rules).step(puzzle.board, at, way).landing == Landing::refused) continue;
    if (found) return std::nullopt;
    found = way;
  }
  return found;
}

}  // namespace

Turn takeTurn(const Puzzle& puzzle, Moves before, Direction move) {
  before.push_back(move);
  const std::vector<PlayedStep> steps = replay(puzzle, before);
  const PlayedStep& step = steps.back();
  const int moves = static_cast<int>(steps.size()) - (step.landing == Landing::refused);
  return {.step = step,
          .standing = standingAfter(puzzle, step.landing, moves),
          .score = moves + ruleSetOf(puzzle.rules).countsStart};
}

Moves runToJunction(const Puzzle& puzzle, const Moves& before, Direction move) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  Moves run{move};
  if (rules.slides) return run;
  const PlayedStep first = takeTurn(puzzle, before, move).step;
  // A corridor may be a ring with no junction, so the run also ends where it began.
  for (Step step = first; step.landing == Landing::rests && step.to != first.from;) {
    const std::optional<Direction> way = onlyWayOn(puzzle, step.to, run.back());
    if (!way) break;
    run.push_back(*way);
    step = rules.step(puzzle.board, step.to, *way);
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
  Puzzle rest = puzzle;
  for (const PlayedStep& step : replay(puzzle, moves)) {
    if (step.landing != Landing::rests) return {.outcome = Outcome::impossible};
    if (step.broken) rest.board.setWall(*step.broken, false);
    rest.board.start = step.to;
  }
  if (const std::optional<int> limit = limitOf(puzzle)) {
    rest.maxThrows = *limit - static_cast<int>(moves.size());
    if (rest.maxThrows < 1) return {.outcome = Outcome::overLimit};
  }
  return ruleSetOf(rest.rules).findRoute(rest, RouteKind::shortest, effort);
}

}  // namespace cornice
