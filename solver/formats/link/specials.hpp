#pragma once

#include "board/board.hpp"
#include "formats/link/range_coder.hpp"

namespace cornice {

void putSpecials(RangeEncoder& encoder, const Board& board);

/// `board` has its walls, its start and its goal. Stops early if the decoder runs out. What it
/// reads need not be special squares, which `checkPuzzle` tells.
void takeSpecials(RangeDecoder& decoder, Board& board);

}  // namespace cornice
