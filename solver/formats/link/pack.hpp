#pragma once

// The bytes inside a version 2 or 3 link, which holds a pack: several puzzles, and a title.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "board/error.hpp"
#include "formats/link/fields.hpp"
#include "formats/options.hpp"

namespace cornice {

/// The later adds what `needVersion3` lists.
enum class PackVersion : std::uint8_t { two, three };

/// Refuses more boards or squares than one link holds.
Result<void> checkPack(std::span<const Puzzle> puzzles);

/// The puzzles must pass `checkPuzzles` and `checkPack`, and the title `checkTitle`.
std::string writePackPayload(std::span<const Puzzle> puzzles, std::string_view title, bool play,
                             PackVersion version);

Result<Reading> readPackPayload(std::string_view bytes, PackVersion version);

/// Does not unpack the boards.
Result<Extent> measurePackPayload(std::string_view bytes, PackVersion version);

}  // namespace cornice
