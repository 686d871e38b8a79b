#pragma once

// The bytes inside a version 2 link, which holds a pack: several puzzles, and a title.

#include <span>
#include <string>
#include <string_view>

#include "board/error.hpp"
#include "formats/link/fields.hpp"
#include "formats/options.hpp"

namespace cornice {

/// Refuses more boards or squares than one link holds.
Result<void> checkPack(std::span<const Puzzle> puzzles);

/// The puzzles must pass `checkPuzzles` and `checkPack`, and the title `checkTitle`.
std::string writePackPayload(std::span<const Puzzle> puzzles, std::string_view title, bool play);

Result<Reading> readPackPayload(std::string_view bytes);

/// Does not unpack the boards.
Result<Extent> measurePackPayload(std::string_view bytes);

}  // namespace cornice
