#include "formats/link/fields.hpp"

#include <bit>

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

}  // namespace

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

void putText(RangeEncoder& encoder, std::string_view text) {
  putNumber(encoder, static_cast<int>(text.size()));
  for (const unsigned char byte : text) putBits(encoder, byte, 8);
}

std::string takeText(RangeDecoder& decoder) {
  std::string text;
  for (int left = takeNumber(decoder); left > 0 && !decoder.ranOut(); --left) {
    text += static_cast<char>(takeBits(decoder, 8));
  }
  return text;
}

void putRules(RangeEncoder& encoder, const Puzzle& puzzle) {
  putNumber(encoder, static_cast<int>(puzzle.rules));
  putNumber(encoder, puzzle.maxThrows.value_or(0));
}

Result<void> takeRules(RangeDecoder& decoder, Puzzle& puzzle) {
  const int rules = takeNumber(decoder);
  if (decoder.ranOut()) return damagedLink();
  if (rules >= ruleSets().size()) return failure(newerLinkRules);
  puzzle.rules = static_cast<Rules>(rules);
  puzzle.maxThrows.reset();
  if (const int limit = takeNumber(decoder); limit > 0) puzzle.maxThrows = limit;
  return {};
}

void putSize(RangeEncoder& encoder, const Board& board) {
  putBits(encoder, board.width() - 1, sideBits);
  putBits(encoder, board.height() - 1, sideBits);
}

void takeSize(RangeDecoder& decoder, Outline& outline) {
  outline.width = takeBits(decoder, sideBits) + 1;
  outline.height = takeBits(decoder, sideBits) + 1;
}

Result<void> checkOutline(const RangeDecoder& decoder, const Outline& outline) {
  if (decoder.ranOut()) return damagedLink();
  CORNICE_NEED(checkName(outline.puzzle.name));
  return checkSize(outline.puzzle.rules, outline.width, outline.height);
}

void putMarkers(RangeEncoder& encoder, const Board& board) {
  for (const Square marker : {board.start, board.goal}) {
    putBits(encoder, marker.x, bitsFor(board.width()));
    putBits(encoder, marker.y, bitsFor(board.height()));
  }
}

Board takeMarkers(RangeDecoder& decoder, const Outline& outline) {
  Board board(outline.width, outline.height);
  for (Square* marker : {&board.start, &board.goal}) {
    marker->x = takeBits(decoder, bitsFor(outline.width));
    marker->y = takeBits(decoder, bitsFor(outline.height));
  }
  return board;
}

std::unexpected<Error> damagedLink() { return failure(linkDamaged); }

}  // namespace cornice
