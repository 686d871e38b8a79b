#pragma once

// Cornice's own file, which keeps everything about a puzzle. See docs/formats.md.

#include <span>
#include <string>

#include "board/puzzle.hpp"
#include "formats/reader.hpp"

namespace cornice {

extern const Reader textReader;

std::string writeText(std::span<const Puzzle> puzzles);

}  // namespace cornice
