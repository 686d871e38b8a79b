#pragma once

// The library's types from plain JavaScript values. types.js has their shapes.

#include <vector>

#include "board/effort.hpp"
#include "board/route.hpp"
#include "checked.hpp"
#include "formats/options.hpp"

namespace cornice::js {

Result<Rules> rulesFrom(const val& value, std::string_view what);

/// A string or a `Uint8Array`.
Result<std::string> inputFrom(const val& value, std::string_view what = "the input");

/// The puzzle passes `checkPuzzle`.
Result<Puzzle> puzzleFrom(const val& value);
Result<std::vector<Puzzle>> puzzlesFrom(const val& value);

Result<Moves> movesFrom(const val& value);

/// Keeps only the outcomes and counts.
Result<Solution> answersFrom(const val& value);

/// `keepGoing` comes from instance.js, and never throws.
Effort effortFrom(const val& keepGoing);

Result<Format> formatFrom(const val& value);
/// `others` names further options, which the caller reads.
Result<ReadOptions> readOptionsFrom(const val& value, std::vector<std::string_view> others = {});
Result<WriteOptions> writeOptionsFrom(const val& value);

}  // namespace cornice::js
