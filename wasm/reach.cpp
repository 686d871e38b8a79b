// Why a board is impossible, and where a game on it can be lost.

#include "analysis/traps.hpp"
#include "expose.hpp"
#include "rules/registry.hpp"

namespace cornice::js {
namespace {

std::vector<std::uint8_t> outOfReach(const Puzzle& puzzle) {
  return ruleSetOf(puzzle.rules).outOfReach(puzzle);
}

}  // namespace

EMSCRIPTEN_BINDINGS(reach) {
  expose<outOfReach>("outOfReach(puzzle)");
  expose<analysis::traps>("traps(puzzle, options?)");
}

}  // namespace cornice::js
