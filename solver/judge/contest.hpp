#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "board/puzzle.hpp"
#include "judge/flawed_solver.hpp"
#include "judge/source.hpp"
#include "problems/problem.hpp"
#include "support/random.hpp"

namespace cornice::judge {

using Puzzles = std::vector<Puzzle>;

inline constexpr int mostBoardsInAFile = 100;

/// What a problem allows in an input, and how programs get it wrong. A rule set's own contest fills
/// in the functions; any other has its `problem`.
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
  std::shared_ptr<const Problem> problem{};

  /// Of the smallest square board.
  int leastSide() const { return std::max(leastWidth, leastHeight); }

  /// How many boards of that side go in a file.
  int mostBoards(int side) const;

  /// One that it allows, of that size or as near as can be.
  Board boardOfSize(int width, int height, Random& random) const;

  /// With the contest's throw limit and diagonals.
  Puzzle puzzleOf(Board board) const;

  bool allows(const Board& board) const;
  /// As one file.
  bool allows(const Puzzles& puzzles) const;
};

/// Empty for rules that no contest has set.
std::optional<Contest> contestOf(Rules rules);

Contest contestOf(const Problem& problem);

}  // namespace cornice::judge
