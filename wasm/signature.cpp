// Lets the tests see that the tuned curling search does the same work here as natively.

#include "expose.hpp"
#include "rule_sets/curling/search.hpp"
#include "rules/checks.hpp"

namespace cornice::js {
namespace {

Result<std::uint64_t> curlingPositions(const Puzzle& puzzle) {
  CORNICE_NEED(checkPuzzle({Rules::curling, puzzle.board}));
  return curling::search(puzzle.board, puzzle.maxThrows).positions;
}

}  // namespace

EMSCRIPTEN_BINDINGS(signature) { expose<curlingPositions>("curlingPositions(puzzle)"); }

}  // namespace cornice::js
