#pragma once

// What the two contests allow in an input.

#include <algorithm>
#include <optional>
#include <vector>

#include "board/puzzle.hpp"

namespace cornice::judge {

using Puzzles = std::vector<Puzzle>;

inline constexpr int mostBoardsInAFile = 100;

struct Contest {
  Rules rules;
  int leastWidth;
  int leastHeight;
  int mostSide;
  /// How many rows or columns on each side are a fixed border.
  int border;

  /// Of the smallest square board.
  int leastSide() const { return std::max(leastWidth, leastHeight); }

  /// With the contest's throw limit.
  Puzzle puzzleOf(Board board) const;

  bool allows(const Board& board) const;
};

inline constexpr Contest mazeContest{Rules::maze, 3, 3, 40, 1};
inline constexpr Contest curlingContest{Rules::curling, 2, 1, 20, 0};

/// Empty for rules that no contest has set.
std::optional<Contest> contestOf(Rules rules);

inline int areaOf(const Puzzle& puzzle) { return puzzle.board.width() * puzzle.board.height(); }

}  // namespace cornice::judge
