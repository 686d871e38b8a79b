// The functions behind Play.

#include "play/game.hpp"

#include "expose.hpp"

namespace cornice::js {
namespace {

struct Hint {
  Direction move;
  /// The moves to the goal, this one included.
  std::size_t left;
};

/// Empty if the game cannot be won.
std::optional<Hint> hint(const Puzzle& puzzle, const Moves& moves) {
  const Moves way = bestContinuation(puzzle, moves).moves;
  if (way.empty()) return std::nullopt;
  return Hint{way.front(), way.size()};
}

}  // namespace

template <>
constexpr auto shape<Standing> =
    choice<Standing>("Standing", "playing", "won", "off-board", "past-limit");

template <>
constexpr auto shape<Turn> =
    record<Turn>("Turn", field("step", &Turn::step), field("standing", &Turn::standing),
                 field("score", &Turn::score));

template <>
constexpr auto shape<Hint> =
    record<Hint>("Hint", field("move", &Hint::move), field("left", &Hint::left));

EMSCRIPTEN_BINDINGS(game) {
  expose<takeTurn>("takeTurn(puzzle, before, move)");
  expose<hint>("hint(puzzle, moves)");
}

}  // namespace cornice::js
