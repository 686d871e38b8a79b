#include "formats/link/payload.hpp"

#include <utility>

#include "formats/link/walls.hpp"
#include "rules/checks.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

std::string payloadWith(WallModel model, const Puzzle& puzzle, bool play) {
  RangeEncoder encoder;
  putRules(encoder, puzzle);
  encoder.put(play);
  putText(encoder, puzzle.name);
  putSize(encoder, puzzle.board);
  putMarkers(encoder, puzzle.board);
  encoder.put(model == WallModel::neighbours);
  putWalls(encoder, model, puzzle.board);
  return std::move(encoder).finish();
}

struct LinkHeader {
  Outline outline{};
  bool play = false;
};

Result<LinkHeader> takeLinkHeader(RangeDecoder& decoder) {
  LinkHeader header;
  CORNICE_NEED(takeRules(decoder, header.outline.puzzle));
  header.play = decoder.take();
  header.outline.puzzle.name = takeText(decoder);
  takeSize(decoder, header.outline);
  CORNICE_NEED(checkOutline(decoder, header.outline));
  return header;
}

}  // namespace

std::string writeLinkPayload(const Puzzle& puzzle, bool play) {
  const std::string byDensity = payloadWith(WallModel::density, puzzle, play);
  const std::string byNeighbours = payloadWith(WallModel::neighbours, puzzle, play);
  return byNeighbours.size() < byDensity.size() ? byNeighbours : byDensity;
}

Result<Reading> readLinkPayload(std::string_view bytes) {
  RangeDecoder decoder(bytes);
  CORNICE_TRY(header, takeLinkHeader(decoder));
  Reading reading{.play = header.play};
  Puzzle& puzzle = reading.puzzles.emplace_back(header.outline.puzzle);
  puzzle.board = takeMarkers(decoder, header.outline);
  takeWalls(decoder, decoder.take() ? WallModel::neighbours : WallModel::density, puzzle.board);
  if (!decoder.finished()) return damagedLink();
  CORNICE_NEED(checkPuzzle(puzzle));
  return reading;
}

Result<Extent> measureLinkPayload(std::string_view bytes) {
  RangeDecoder decoder(bytes);
  CORNICE_TRY(header, takeLinkHeader(decoder));
  return Extent{1, header.outline.width * header.outline.height};
}

}  // namespace cornice
