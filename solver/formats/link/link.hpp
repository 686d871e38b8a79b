#pragma once

// A puzzle or a pack in the fragment of the page's address. docs/links.md has the format.

#include <span>
#include <string>
#include <string_view>

#include "board/error.hpp"
#include "formats/reader.hpp"

namespace cornice {

/// Links, one a line.
extern const Reader linkReader;

/// An address or a bare fragment, even a damaged one. Never a row of a board.
bool looksLikeLink(std::string_view line);

/// No newline follows the link. `puzzle` must pass `checkPuzzle`.
std::string writeLink(const Puzzle& puzzle, const WriteOptions& options);

/// One link for all the puzzles and the title, in the oldest version that holds them. Fails past a
/// pack's limits. The puzzles must pass `checkPuzzles`, and the title `checkTitle`.
Result<std::string> writePackLink(std::span<const Puzzle> puzzles, const WriteOptions& options);

}  // namespace cornice
