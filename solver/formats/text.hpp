#pragma once

// Cornice's own file, which keeps everything about a puzzle. See docs/formats.md.

#include <span>
#include <string>
#include <string_view>

#include "board/puzzle.hpp"
#include "formats/reader.hpp"

namespace cornice {

extern const Reader textReader;

/// `title` may be empty, and must pass `checkTitle`.
std::string writeText(std::span<const Puzzle> puzzles, const WriteOptions& options);

}  // namespace cornice
