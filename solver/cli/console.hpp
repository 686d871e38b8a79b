#pragma once

#include <string_view>

#include "board/error.hpp"

namespace cornice::cli {

/// Writes to standard output, through its buffer.
Result<void> print(std::string_view text);

/// Fails if this or any earlier write to standard output did.
Result<void> flushOutput();

/// Writes a line to standard error.
void note(std::string_view sentence);

}  // namespace cornice::cli
