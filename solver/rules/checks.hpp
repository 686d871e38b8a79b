#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "board/error.hpp"
#include "board/puzzle.hpp"

namespace cornice {

/// A value cast from a number may name no rule set.
Result<void> checkRules(Rules rules);

/// Call this before allocating for a size that an input claims.
Result<void> checkSize(Rules rules, std::int64_t width, std::int64_t height);

Result<void> checkName(std::string_view name);

/// Everything that the solvers and writers assume of a puzzle.
Result<void> checkPuzzle(const Puzzle& puzzle);

/// The same for each puzzle; an error has the board's number.
Result<void> checkPuzzles(std::span<const Puzzle> puzzles);

}  // namespace cornice
