// The functions behind Play.

#include "play/game.hpp"

#include "expose.hpp"

namespace cornice::js {

template <>
constexpr auto shape<Standing> =
    choice<Standing>("Standing", "playing", "won", "off-board", "out-of-throws", "endless");

template <>
constexpr auto shape<Turn> = record<Turn>(
    "Turn", field("step", &Turn::step), field("standing", &Turn::standing),
    field("score", &Turn::score), field("keys", &Turn::keys), field("gemsLeft", &Turn::gemsLeft));

EMSCRIPTEN_BINDINGS(game) {
  expose<takeTurn>("takeTurn(puzzle, before, move)");
  expose<runToJunction>("runToJunction(puzzle, before, move)");
  expose<openWay>("openWay(puzzle)");
  expose<starsFor>("starsFor(score, par, hints, peeked)");
  expose<bestContinuation>("bestContinuation(puzzle, moves, options?)");
}

}  // namespace cornice::js
