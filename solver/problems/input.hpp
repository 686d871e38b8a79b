#pragma once

// A problem's input, read and written by its description.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "problems/problem.hpp"

namespace cornice::problems {

/// One board of an input, before its symbols have a meaning.
struct RawBoard {
  int width = 0;
  int height = 0;
  /// Row by row.
  std::string symbols{};
  /// From 0, if the input gives them.
  Square start{};
  Square goal{};
  /// The input's line for each row.
  std::vector<int> lines{};
};

/// It heeds only the cases, the input's lines, the origin and any fixed side.
Result<std::vector<RawBoard>> readRawBoards(const Problem& problem, std::string_view input);

Result<Puzzle> puzzleFrom(const Problem& problem, const RawBoard& raw);

/// The boards need not keep the problem's promises, nor its sides.
Result<std::vector<Puzzle>> readBoards(const Problem& problem, std::string_view input);

/// Fails if the input has no way to say something of theirs.
Result<std::string> writeBoards(const Problem& problem, std::span<const Puzzle> puzzles);

/// Under the problem's rules.
Puzzle puzzleOf(const Problem& problem, Board board);

/// The same for each puzzle's board. They pass `checkPuzzle`.
Result<std::vector<Puzzle>> underRulesOf(const Problem& problem, std::span<const Puzzle> puzzles);

}  // namespace cornice::problems
