#pragma once

// The fields that every version of a link is made of. docs/links.md gives their bits.

#include <string>
#include <string_view>

#include "board/error.hpp"
#include "board/puzzle.hpp"
#include "formats/link/range_coder.hpp"

namespace cornice {

/// All that a link says of a puzzle before its markers and its walls.
struct Outline {
  /// Its board is empty.
  Puzzle puzzle{};
  int width = 0;
  int height = 0;
};

/// How much a link unpacks to.
struct Extent {
  int boards = 0;
  int squares = 0;
};

/// Small numbers are short, and large ones have room.
void putNumber(RangeEncoder& encoder, int value);
int takeNumber(RangeDecoder& decoder);

void putText(RangeEncoder& encoder, std::string_view text);
std::string takeText(RangeDecoder& decoder);

/// The rules and the throw limit.
void putRules(RangeEncoder& encoder, const Puzzle& puzzle);
Result<void> takeRules(RangeDecoder& decoder, Puzzle& puzzle);

void putSize(RangeEncoder& encoder, const Board& board);
void takeSize(RangeDecoder& decoder, Outline& outline);

/// Call this once an outline has been taken, before its board is made.
Result<void> checkOutline(const RangeDecoder& decoder, const Outline& outline);

void putMarkers(RangeEncoder& encoder, const Board& board);

/// An open board with its start and its goal.
Board takeMarkers(RangeDecoder& decoder, const Outline& outline);

/// The error for a link that was cut short or changed.
std::unexpected<Error> damagedLink();

}  // namespace cornice
