#pragma once

// The bytes inside a version 1 link, which holds one puzzle.

#include <string>
#include <string_view>

#include "board/error.hpp"
#include "formats/link/fields.hpp"
#include "formats/options.hpp"

namespace cornice {

/// `puzzle` must pass `checkPuzzle`.
std::string writeLinkPayload(const Puzzle& puzzle, bool play);

Result<Reading> readLinkPayload(std::string_view bytes);

/// Does not unpack the board.
Result<Extent> measureLinkPayload(std::string_view bytes);

}  // namespace cornice
