#pragma once

// The formats that can be read.

#include <span>
#include <string_view>

#include "formats/reader.hpp"

namespace cornice {

struct Source {
  /// As `--from` spells it.
  std::string_view name;
  Phrase<0> title;
  const Reader* reader;
  /// It holds one board, and nothing in it proves the format.
  bool guessed;
};

/// The first to recognise an input reads it, so the more particular ones come first.
std::span<const Source> sources();

/// "text|matrix|...".
std::string sourceChoices();

Result<const Source*> parseSource(std::string_view name);

}  // namespace cornice
