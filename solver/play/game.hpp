#pragma once

#include <cstdint>

#include "board/effort.hpp"
#include "play/replay.hpp"

namespace cornice {

/// How a game stands. One that can no longer be won is still `playing` until it ends.
enum class Standing : std::uint8_t { playing, won, offBoard, pastLimit };

struct Turn {
  PlayedStep step;
  Standing standing = Standing::playing;
  /// As a route counts it: squares in a maze, otherwise moves.
  int score = 0;
};

/// What `move` does after the moves `before`, which must all have come to rest.
Turn takeTurn(const Puzzle& puzzle, Moves before, Direction move);

/// The best way on after `moves`, within what is left of the throw limit. It has no moves if the
/// game is over or cannot be won.
Route bestContinuation(const Puzzle& puzzle, const Moves& moves, const Effort& effort = {});

}  // namespace cornice
