#include "formats/link/payload.hpp"

#include <bit>
#include <utility>

#include "board/limits.hpp"
#include "board/names.hpp"
#include "board/try.hpp"
#include "board/words.hpp"
#include "formats/link/range_coder.hpp"
#include "formats/link/walls.hpp"

namespace cornice {
namespace {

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

Result<Board> takeBoard(RangeDecoder& decoder, Rules rules) {
  const int width = takeBits(decoder, sideBits) + 1;
  const int height = takeBits(decoder, sideBits) + 1;
  if (decoder.ranOut()) return damagedLink();
  CORNICE_NEED(checkSize(rules, width, height));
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
  Reading reading;
  Puzzle& puzzle = reading.puzzles.emplace_back();

  const int rules = takeNumber(decoder);
  if (decoder.ranOut()) return damagedLink();
  if (rules >= ruleTraits.size()) return failure("the link's rules need a newer Cornice");
  puzzle.rules = static_cast<Rules>(rules);
  if (const int limit = takeNumber(decoder); limit > 0) puzzle.maxThrows = limit;
  reading.play = decoder.take();
  puzzle.name.resize(takeNumber(decoder));
  for (char& byte : puzzle.name) byte = static_cast<char>(takeBits(decoder, 8));

  Result<Board> board = takeBoard(decoder, puzzle.rules);
  if (!board) return std::unexpected(board.error());
  if (!decoder.finished()) return damagedLink();
  puzzle.board = std::move(*board);
  CORNICE_NEED(checkPuzzle(puzzle));
  return reading;
}

std::unexpected<Error> damagedLink() {
  return failure("the link is damaged: it was cut short, or a character was changed");
}

}  // namespace cornice
