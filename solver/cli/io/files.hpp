#pragma once

#include <string>

#include "board/error.hpp"

namespace cornice::cli {

/// The bytes of a file, or of standard input for `-`.
Result<std::string> contentsOf(const std::string& source);

}  // namespace cornice::cli
