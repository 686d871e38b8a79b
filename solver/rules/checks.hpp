#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "board/error.hpp"
#include "board/puzzle.hpp"

namespace cornice {

/// A value cast from a number may name no rule set.
Result<void> checkRules(Rules rules);
Result<void> checkDiagonals(Diagonals diagonals);

/// Call this before allocating for a size that an input claims.
Result<void> checkSize(Rules rules, std::int64_t width, std::int64_t height);

/// How many gems and letters of key a board may have. Its size has passed `checkSize`.
int mostCollectables(int width, int height);

/// The complaint about a portal whose pair is complete.
Message thirdPortal(const Board& board, Square third, Square first, Square second);

Result<void> checkName(std::string_view name);

Result<void> checkNote(std::string_view note);

/// Everything that the solvers and writers assume of a puzzle.
Result<void> checkPuzzle(const Puzzle& puzzle);

/// The same for each puzzle; an error has the board's number.
Result<void> checkPuzzles(std::span<const Puzzle> puzzles);

}  // namespace cornice
