#pragma once

#include <cstdint>
#include <string>

#include "board/effort.hpp"
#include "play/replay.hpp"

namespace cornice {

/// How a game stands. One that can no longer be won is still `playing` until it ends.
enum class Standing : std::uint8_t { playing, won, offBoard, outOfThrows, endless };

struct Turn {
  PlayedStep step;
  Standing standing = Standing::playing;
  /// As a route counts it: squares in a maze, the cost in terrain, otherwise moves.
  int score = 0;
  /// The symbols of the keys held, such as "ac".
  std::string keys{};
  int gemsLeft = 0;
};

/// What `move` does after the moves `before`, which must all have come to rest.
Turn takeTurn(const Puzzle& puzzle, Moves before, Direction move);

/// `move`, and for a walker the moves that follow the corridor, round its bends, to the next
/// junction, dead end, special square or the goal. Only `move` if that is refused.
Moves runToJunction(const Puzzle& puzzle, const Moves& before, Direction move);

/// A way that is open from the start, for the player to face. It tells nothing of the solution.
Direction openWay(const Puzzle& puzzle);

/// From 1 to 3. A win loses one star for going over par, one for going over by more than half, and
/// one for taking hints. After a look at the solution it gets one.
int starsFor(int score, int par, int hints, bool peeked);

/// The best way on after `moves`, within what is left of the throw limit. It has no moves if the
/// game is over or cannot be won.
Route bestContinuation(const Puzzle& puzzle, const Moves& moves, const Effort& effort = {});

}  // namespace cornice
