#pragma once

// The plain twins of the analysis. They know only a rule set's step.

#include <vector>

#include "board/squares.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"

namespace cornice::test {

inline void playEveryGame(const Position& position, int left, Moves& line,
                          std::vector<Moves>& wins) {
  for (const Direction heading : position.headings()) {
    Position next = position;
    const PlayedStep step = next.play(heading);
    line.push_back(heading);
    if (step.landing == Landing::arrives && left == step.cost) wins.push_back(line);
    if (step.landing == Landing::rests && left > step.cost) {
      playEveryGame(next, left - step.cost, line, wins);
    }
    line.pop_back();
  }
}

/// Every game that wins at exactly that cost.
inline std::vector<Moves> plainSolutions(const Puzzle& puzzle, int cost) {
  Moves line;
  std::vector<Moves> wins;
  playEveryGame(Position(puzzle), cost, line, wins);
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
