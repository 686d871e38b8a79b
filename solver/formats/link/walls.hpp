#pragma once

#include <array>
#include <cstdint>

#include "board/board.hpp"
#include "formats/link/range_coder.hpp"

namespace cornice {

/// What a link's coder looks at to predict a square. Links store these values.
enum class WallModel : std::uint8_t {
  density,     ///< Nothing: best for scattered walls and small boards.
  neighbours,  ///< Six earlier squares, the parity and the edge: best for mazes and drawings.
};

/// A tally for each context that a square can have.
using Tallies = std::array<BitTally, 512>;

void putWalls(RangeEncoder& encoder, WallModel model, const Board& board, Tallies tallies = {});

/// `board` is open, and has its start and goal. Stops early if the decoder runs out.
void takeWalls(RangeDecoder& decoder, WallModel model, Board& board, Tallies tallies = {});

/// Counts the board's squares as the neighbours model would, without coding them.
void learnWalls(Tallies& tallies, const Board& board);

}  // namespace cornice
