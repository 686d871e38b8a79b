// The link inside an exported picture.

#include "expose.hpp"
#include "formats/link/embedded.hpp"
#include "formats/link/link.hpp"

namespace cornice::js {
namespace {

std::vector<std::uint8_t> chunkOf(const Puzzle& puzzle, bool play) {
  const std::string chunk = pngChunkFor(writeLink(puzzle, {.base = "", .play = play}));
  return {chunk.begin(), chunk.end()};
}

bool hasLink(const Input& file) { return linkInPicture(file.bytes).has_value(); }

}  // namespace

EMSCRIPTEN_BINDINGS(embedding) {
  expose<chunkOf>("pngChunkOf(puzzle, play)");
  expose<hasLink>("pictureHasLink(file)");
}

}  // namespace cornice::js
