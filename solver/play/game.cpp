#include "play/game.hpp"

#include <optional>

#include "rules/registry.hpp"

namespace cornice {
namespace {

std::optional<int> limitOf(const Puzzle& puzzle) {
  return ruleSetOf(puzzle.rules).defaultLimit ? puzzle.maxThrows : std::nullopt;
}

Standing standingAfter(const Puzzle& puzzle, Landing landing, int moves) {
  if (moves > limitOf(puzzle).value_or(moves)) return Standing::pastLimit;
  if (landing == Landing::arrives) return Standing::won;
  return landing == Landing::fallsOff ? Standing::offBoard : Standing::playing;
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
