#pragma once

// A puzzle in the fragment of the page's address. docs/links.md has the format.

#include <string>
#include <string_view>

#include "board/error.hpp"
#include "formats/reader.hpp"

namespace cornice {

/// Links, one a line.
extern const Reader linkReader;

/// An address or a bare fragment, even a damaged one. Never a row of a board.
bool looksLikeLink(std::string_view line);

/// Reads one puzzle. Spaces and punctuation around the link are ignored.
Result<Reading> readLink(std::string_view line);

/// No newline follows the link. `puzzle` must pass `checkPuzzle`.
std::string writeLink(const Puzzle& puzzle, const WriteOptions& options);

}  // namespace cornice
