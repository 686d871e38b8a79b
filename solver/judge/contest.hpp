#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "board/puzzle.hpp"
#include "judge/flawed_solver.hpp"
#include "judge/source.hpp"
#include "support/random.hpp"

namespace cornice::judge {

using Puzzles = std::vector<Puzzle>;

inline constexpr int mostBoardsInAFile = 100;

/// A contest's problem: what it allows in an input, and how programs get it wrong.
struct Contest {
  Rules rules;
  int leastWidth;
  int leastHeight;
  int mostSide;
  /// How many rows or columns on each side are a fixed border.
  int border = 0;
  /// Whatever else it asks of a board.
  bool (*hasForm)(const Board& board) = [](const Board&) { return true; };
  /// Whether a program with any known mistake still gets through the board in time.
  bool (*isQuick)(const Board& board) = [](const Board&) { return true; };
  /// A board to try a program on. The contest allows it, and it leans to the extremes.
  Board (*trialBoard)(int width, int height, Random& random);
  /// The plain solver that the catalogue's programs depart from.
  FlawedSolver (*flawless)();
  /// The mistakes that people make. Those that carry something over from earlier boards come last.
  Catalogue (*catalogue)();
  /// Whether a source looks like an attempt at it.
  bool (*resembles)(const SourceText& source) = [](const SourceText&) { return false; };
  /// In bytes. These are POJ's, whose stack is that of Windows.
  int memoryLimit = 64 << 20;
  int stackLimit = 1 << 20;

  /// Of the smallest square board.
  int leastSide() const { return std::max(leastWidth, leastHeight); }

  /// With the contest's throw limit.
  Puzzle puzzleOf(Board board) const;

  bool allows(const Board& board) const;
  /// As one file.
  bool allows(const Puzzles& puzzles) const;
};

/// Empty for rules that no contest has set.
std::optional<Contest> contestOf(Rules rules);

}  // namespace cornice::judge
