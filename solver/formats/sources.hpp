#pragma once

// The formats that can be read.

#include <cstdint>
#include <span>
#include <string_view>

#include "formats/reader.hpp"

namespace cornice {

struct Source {
  enum class Kind : std::uint8_t {
    /// Its opening lines say what it is.
    declared,
    /// A way to divide the block that was found into squares.
    division,
    /// Only a name for finding the block, even in what opens like judge input.
    search,
  };

  /// As `--from` spells it.
  std::string_view name;
  Phrase<0> title;
  const Reader* reader;
  /// It holds one board, and its symbols may be given other meanings.
  bool guessed;
  Kind kind = Kind::declared;
};

/// Of each kind, the first to recognise an input reads it, so the more particular ones come first.
std::span<const Source> sources();

/// "text|matrix|...".
std::string sourceChoices();

Result<const Source*> parseSource(std::string_view name);

}  // namespace cornice
