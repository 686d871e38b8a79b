#pragma once

#include <span>
#include <string_view>

#include "cornice.hpp"

namespace cornice::cli {

/// Writes to standard output, through its buffer.
Result<void> print(std::string_view text);

/// Prints the puzzles, and notes what the format loses.
Result<void> printPuzzles(std::span<const Puzzle> puzzles, Format format,
                          const WriteOptions& options);

/// Fails if this or any earlier write to standard output did.
Result<void> flushOutput();

/// Writes a line to standard error.
void note(std::string_view sentence);

}  // namespace cornice::cli
