#pragma once

#include <string>
#include <string_view>

#include "board/error.hpp"
#include "formats/options.hpp"

namespace cornice {

/// The bytes inside a version 1 link. `puzzle` must pass `checkPuzzle`.
std::string writeLinkPayload(const Puzzle& puzzle, bool play);

Result<Reading> readLinkPayload(std::string_view bytes);

/// The area of the board, without unpacking it.
Result<int> squaresInLinkPayload(std::string_view bytes);

/// The error for a link that was cut short or changed.
std::unexpected<Error> damagedLink();

}  // namespace cornice
