#pragma once

#include "board/board.hpp"

namespace cornice::maze {

/// Whether a walk of at most `steps` proves that there is no route. It looks only at the squares
/// that it passes, so a start that is shut in costs no more than the way round its walls.
bool isCutOff(const Board& board, int steps);

}  // namespace cornice::maze
