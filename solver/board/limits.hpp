#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "board/error.hpp"
#include "board/puzzle.hpp"

namespace cornice {

inline constexpr int maxBoardSide = 4096;
inline constexpr int maxCurlingSide = 64;
inline constexpr int contestThrowLimit = 10;
/// Above any game's length: every throw but the last breaks a block.
inline constexpr int maxThrowLimit = 9999;
inline constexpr int maxNameLength = 100;
inline constexpr std::size_t maxInputBytes = std::size_t{64} << 20;

/// Call this before allocating for a size that an input claims.
Result<void> checkSize(Rules rules, std::int64_t width, std::int64_t height);

Result<void> checkName(std::string_view name);

/// Everything that the solvers and writers assume of a puzzle.
Result<void> checkPuzzle(const Puzzle& puzzle);

/// The same for each puzzle; an error has the board's number.
Result<void> checkPuzzles(std::span<const Puzzle> puzzles);

}  // namespace cornice
