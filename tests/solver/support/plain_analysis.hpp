#pragma once

// The plain twins of the analysis. They know only a rule set's step.

#include <vector>

#include "board/squares.hpp"
#include "rules/registry.hpp"

namespace cornice::test {

inline void playEveryGame(const RuleSet& rules, Board board, Square from, int left, Moves& line,
                          std::vector<Moves>& wins) {
  for (const Direction heading : directions) {
    const Step step = rules.step(board, from, heading);
    line.push_back(heading);
    if (step.landing == Landing::arrives && left == 1) wins.push_back(line);
    if (step.landing == Landing::rests && left > 1) {
      if (step.broken) board.setWall(*step.broken, false);
      playEveryGame(rules, board, step.to, left - 1, line, wins);
      if (step.broken) board.setWall(*step.broken);
    }
    line.pop_back();
  }
}

/// Every game that wins in exactly that many moves.
inline std::vector<Moves> plainSolutions(const Puzzle& puzzle, int moves) {
  Moves line;
  std::vector<Moves> wins;
  playEveryGame(ruleSetOf(puzzle.rules), puzzle.board, puzzle.board.start, moves, line, wins);
  return wins;
}

inline Puzzle toggled(Puzzle puzzle, const std::vector<Square>& squares) {
  for (const Square at : squares) puzzle.board.setWall(at, !puzzle.board.isWall(at));
  return puzzle;
}

/// `parOf(puzzle)` gives 0 where there is no route.
std::vector<int> plainToggled(const Puzzle& puzzle, const auto& parOf) {
  std::vector<int> counts;
  for (const Square at : squaresOf(puzzle.board)) {
    const bool isMarker = at == puzzle.board.start || at == puzzle.board.goal;
    const int par = isMarker ? 0 : parOf(toggled(puzzle, {at}));
    counts.push_back(isMarker || par > 0 ? par : -1);
  }
  return counts;
}

}  // namespace cornice::test
