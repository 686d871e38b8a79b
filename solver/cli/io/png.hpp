#pragma once

#include <string_view>

#include "board/error.hpp"
#include "formats/options.hpp"

namespace cornice::cli {

/// By its signature: a PNG, or another kind of picture that `readPng` can name in its refusal.
bool isPicture(std::string_view bytes);

Result<Reading> readPng(std::string_view bytes, const ReadOptions& options);

}  // namespace cornice::cli
