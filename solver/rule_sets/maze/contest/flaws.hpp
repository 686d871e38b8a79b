#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/flawed_solver.hpp"

namespace cornice::maze {

/// How a maze program departs from the textbook one. By default it is right.
struct Flaws {
  /// What a walker's answer counts.
  enum class Tally : std::uint8_t {
    squares,
    moves,
    distinctSquares,
    squaresOffDeadEnds,
    squaresNotRetraced,
    squaresAndTurns,
    squaresAndQuarterTurns,
  };

  /// The first heading for each right one.
  using Headings = std::array<Direction, 4>;

  /// When a breadth-first search ends.
  enum class End : std::uint8_t { goalTaken, goalQueued, queueEmpty };

  /// What is printed when it has not met the goal.
  enum class Failure : std::uint8_t { minusOne, zero, lastAnswer, goalsOldDistance };

  /// It reads the squares one by one, into rows as long as the maze is high.
  bool swapsSides = false;
  bool swapsHands = false;
  Tally tally = Tally::squares;
  /// The walker is a depth-first search that never steps forward onto a square it has visited.
  bool avoidsVisited = false;
  Headings firstHeadings = directions;
  /// The first step is taken without looking.
  bool stepsBlindly = false;
  bool shortestCountsMoves = false;
  /// The sides beyond which the breadth-first search finds open ground.
  std::vector<Direction> openSides{};
  bool keepsMarks = false;

  // Habits. They do no harm alone, but change what kept marks lead to.
  judge::Order order = directions;
  End end = End::goalTaken;
  Failure failure = Failure::minusOne;
};

judge::FlawedSolver flawedSolver(const Flaws& flaws);

}  // namespace cornice::maze
