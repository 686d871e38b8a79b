#pragma once

// The library's types from plain JavaScript values. types.js has their shapes.

#include <vector>

#include "board/route.hpp"
#include "checked.hpp"
#include "formats/options.hpp"

namespace cornice::js {

/// A string or a `Uint8Array`.
Result<std::string> inputFrom(const val& value);

/// The puzzle passes `checkPuzzle`.
Result<Puzzle> puzzleFrom(const val& value);
Result<std::vector<Puzzle>> puzzlesFrom(const val& value);

Result<Moves> movesFrom(const val& value);

/// Keeps only the outcomes and counts.
Result<Solution> answersFrom(const val& value);

Result<Format> formatFrom(const val& value);
Result<ReadOptions> readOptionsFrom(const val& value);
Result<WriteOptions> writeOptionsFrom(const val& value);

}  // namespace cornice::js
