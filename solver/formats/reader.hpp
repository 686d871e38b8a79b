#pragma once

#include "board/error.hpp"
#include "formats/detailed_reading.hpp"
#include "formats/scanning/lines.hpp"
#include "support/phrase.hpp"

namespace cornice {

CORNICE_PHRASE(tooManyBoards, "too-many-boards", "the input is past the limit of {most} boards");

/// A tiny board takes twenty times as much memory as text. `line` would open board `number`.
inline Result<void> checkBoardNumber(std::size_t number, const Line& line) {
  constexpr std::size_t mostBoards = 1'000'000;
  if (number <= mostBoards) return {};
  return line.failure(tooManyBoards, mostBoards);
}

/// One kind of input. To add another, write one of these and list it in sources.cpp.
struct Reader {
  /// Looks at no more than it must. It accepts damaged input too, so that `read` can say what is
  /// wrong with it.
  bool (*recognises)(Lines lines);

  /// Adds each puzzle to `reading` once it is whole, so an error that names no board belongs to the
  /// next. The caller applies `options`; a reader needs them only to know what it may leave out.
  Result<void> (*read)(Lines lines, const ReadOptions& options, DetailedReading& reading);
};

}  // namespace cornice
