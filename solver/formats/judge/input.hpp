#pragma once

#include <span>
#include <string>

#include "board/puzzle.hpp"
#include "formats/reader.hpp"

namespace cornice {

/// POJ 3083: the number of mazes, then each one's size and its rows of `#.SE`.
extern const Reader mazeJudgeReader;

/// POJ 3009: each board's size and its rows of `0 1 2 3`, then `0 0`.
extern const Reader curlingJudgeReader;

/// There must be a puzzle. Fails if the rules differ between puzzles, or have no judge input.
Result<std::string> writeJudgeInput(std::span<const Puzzle> puzzles);

}  // namespace cornice
