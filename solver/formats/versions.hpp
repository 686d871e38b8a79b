#pragma once

#include <algorithm>
#include <span>

#include "board/puzzle.hpp"

namespace cornice {

/// Version 3 of links and of `text` adds terrain, special squares, diagonals and notes. Puzzles
/// with none of those are written in an earlier one, which more releases can open.
inline bool needVersion3(std::span<const Puzzle> puzzles) {
  return std::ranges::any_of(puzzles, [](const Puzzle& puzzle) {
    return puzzle.rules == Rules::terrain || puzzle.board.hasSpecials() ||
           puzzle.diagonals != Diagonals::none || !puzzle.note.empty();
  });
}

}  // namespace cornice
