#include "rule_sets/curling/contest/contest.hpp"

#include <algorithm>

#include "rule_sets/curling/contest/catalogue.hpp"
#include "rule_sets/curling/contest/flaws.hpp"
#include "rule_sets/curling/contest/trials.hpp"
#include "rule_sets/curling/throw.hpp"

namespace cornice::curling {
namespace {

constexpr std::string_view telltales[]{"-1", "3009"};
constexpr int mostPositionsPlayedOut = 1000;

/// Plays out every game, and returns false once `positions` are used up.
bool playOut(Board& board, Square stone, int& positions) {
  if (--positions == 0) return false;
  return std::ranges::all_of(directions, [&](Direction heading) {
    const Step step = throwStone(board, stone, heading);
    if (step.landing != Landing::rests) return true;
    board.setWall(*step.broken, false);
    const bool finished = playOut(board, step.to, positions);
    board.setWall(*step.broken);
    return finished;
  });
}

/// A program that ignores the throw limit plays out every game.
bool hasFewGames(const Board& given) {
  Board board = given;
  int positions = mostPositionsPlayedOut;
  return playOut(board, board.start, positions);
}

}  // namespace

constinit const judge::Contest contest{
    .rules = Rules::curling,
    .leastWidth = 2,
    .leastHeight = 1,
    .mostSide = 20,
    .isQuick = hasFewGames,
    .trialBoard = trialBoard,
    .flawless = [] { return flawedSolver({}); },
    .catalogue = catalogue,
    .telltales = telltales,
};

}  // namespace cornice::curling
