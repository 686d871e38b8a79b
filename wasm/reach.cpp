// Why a board is impossible.

#include "expose.hpp"
#include "rules/registry.hpp"

namespace cornice::js {
namespace {

std::vector<std::uint8_t> outOfReach(const Puzzle& puzzle) {
  return ruleSetOf(puzzle.rules).outOfReach(puzzle.board);
}

}  // namespace

EMSCRIPTEN_BINDINGS(reach) { expose<outOfReach>("outOfReach(puzzle)"); }

}  // namespace cornice::js
