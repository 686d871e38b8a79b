// The functions behind Play.

#include "play/game.hpp"

#include <array>

#include "expose.hpp"
#include "from_js.hpp"

namespace cornice::js {
namespace {

Result<val> takeTurn(const val& jsPuzzle, const val& jsBefore, const val& jsMove) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  CORNICE_TRY(before, movesFrom(jsBefore));
  CORNICE_TRY(move, movesFrom(jsMove));
  if (move.size() != 1) return mustBe("the move", "one letter", jsMove);
  const Turn turn = cornice::takeTurn(puzzle, before, move.front());
  constexpr std::array<std::string_view, 4> standings{"playing", "won", "off-board", "past-limit"};
  return objectOf({{"step", toJs(turn.step)},
                   {"standing", toJs(standings[static_cast<int>(turn.standing)])},
                   {"score", toJs(turn.score)}});
}

Result<val> hint(const val& jsPuzzle, const val& jsMoves) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  CORNICE_TRY(moves, movesFrom(jsMoves));
  const Moves way = bestContinuation(puzzle, moves).moves;
  if (way.empty()) return val::null();
  return objectOf(
      {{"move", toJs(lettersOf({way.front()}))}, {"left", toJs(static_cast<int>(way.size()))}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  expose<takeTurn>("takeTurn");
  expose<hint>("hint");
}

}  // namespace cornice::js
