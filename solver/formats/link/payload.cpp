#include "formats/link/payload.hpp"

#include <bit>
#include <utility>

#include "formats/link/range_coder.hpp"
#include "formats/link/walls.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(newerLinkRules, "newer-link-rules", "the link's rules need a newer Cornice");
CORNICE_PHRASE(linkDamaged, "link-damaged",
               "the link is damaged: it was cut short, or a character was changed");

constexpr int sideBits = 12;
constexpr int maxNumberBits = 15;

/// Enough bits for the values below `count`.
int bitsFor(int count) { return std::bit_width(static_cast<unsigned>(count - 1)); }

void putBits(RangeEncoder& encoder, int value, int count) {
  while (count-- > 0) encoder.put((value >> count & 1) != 0);
}

int takeBits(RangeDecoder& decoder, int count) {
  int value = 0;
  while (count-- > 0) value = value << 1 | int{decoder.take()};
  return value;
}

/// Exponential Golomb code: small numbers are short, and large ones have room.
void putNumber(RangeEncoder& encoder, int value) {
  const int zeros = std::bit_width(value + 1U) - 1;
  putBits(encoder, value + 1, 2 * zeros + 1);
}

int takeNumber(RangeDecoder& decoder) {
  int zeros = 0;
  // The cap is past every field's range, so a number that reaches it is refused.
  while (zeros < maxNumberBits && !decoder.take()) ++zeros;
  return (1 << zeros) + takeBits(decoder, zeros) - 1;
}

std::string payloadWith(WallModel model, const Puzzle& puzzle, bool play) {
  const Board& board = puzzle.board;
  RangeEncoder encoder;
  putNumber(encoder, static_cast<int>(puzzle.rules));
  putNumber(encoder, puzzle.maxThrows.value_or(0));
  encoder.put(play);
  putNumber(encoder, static_cast<int>(puzzle.name.size()));
  for (const unsigned char byte : puzzle.name) putBits(encoder, byte, 8);
  putBits(encoder, board.width() - 1, sideBits);
  putBits(encoder, board.height() - 1, sideBits);
  for (const Square marker : {board.start, board.goal}) {
    putBits(encoder, marker.x, bitsFor(board.width()));
    putBits(encoder, marker.y, bitsFor(board.height()));
  }
  encoder.put(model == WallModel::neighbours);
  putWalls(encoder, model, board);
  return std::move(encoder).finish();
}

/// What comes before the markers and the walls.
struct Header {
  /// Its board is empty.
  Puzzle puzzle{};
  bool play = false;
  int width = 0;
  int height = 0;
};

Result<Header> takeHeader(RangeDecoder& decoder) {
  const int rules = takeNumber(decoder);
  if (decoder.ranOut()) return damagedLink();
  if (rules >= ruleSets().size()) return failure(newerLinkRules);
  Header header{{.rules = static_cast<Rules>(rules)}};
  Puzzle& puzzle = header.puzzle;
  if (const int limit = takeNumber(decoder); limit > 0) puzzle.maxThrows = limit;
  header.play = decoder.take();
  for (int left = takeNumber(decoder); left > 0 && !decoder.ranOut(); --left) {
    puzzle.name += static_cast<char>(takeBits(decoder, 8));
  }
  header.width = takeBits(decoder, sideBits) + 1;
  header.height = takeBits(decoder, sideBits) + 1;
  if (decoder.ranOut()) return damagedLink();
  CORNICE_NEED(checkName(puzzle.name));
  CORNICE_NEED(checkSize(puzzle.rules, header.width, header.height));
  return header;
}

Board takeBoard(RangeDecoder& decoder, int width, int height) {
  Board board(width, height);
  for (Square* marker : {&board.start, &board.goal}) {
    marker->x = takeBits(decoder, bitsFor(width));
    marker->y = takeBits(decoder, bitsFor(height));
  }
  takeWalls(decoder, decoder.take() ? WallModel::neighbours : WallModel::density, board);
  return board;
}

}  // namespace

std::string writeLinkPayload(const Puzzle& puzzle, bool play) {
  const std::string byDensity = payloadWith(WallModel::density, puzzle, play);
  const std::string byNeighbours = payloadWith(WallModel::neighbours, puzzle, play);
  return byNeighbours.size() < byDensity.size() ? byNeighbours : byDensity;
}

Result<Reading> readLinkPayload(std::string_view bytes) {
  RangeDecoder decoder(bytes);
  CORNICE_TRY(header, takeHeader(decoder));
  Reading reading{.play = header.play};
  Puzzle& puzzle = reading.puzzles.emplace_back(std::move(header.puzzle));
  puzzle.board = takeBoard(decoder, header.width, header.height);
  if (!decoder.finished()) return damagedLink();
  CORNICE_NEED(checkPuzzle(puzzle));
  return reading;
}

Result<int> squaresInLinkPayload(std::string_view bytes) {
  RangeDecoder decoder(bytes);
  CORNICE_TRY(header, takeHeader(decoder));
  return header.width * header.height;
}

std::unexpected<Error> damagedLink() { return failure(linkDamaged); }

}  // namespace cornice
