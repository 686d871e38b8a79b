#pragma once

#include <optional>
#include <string>

#include "cornice.hpp"

namespace cornice::cli {

/// Where the puzzles come from, and what to change about them.
struct Input {
  /// A file, a link, or `-` for standard input.
  std::string source = "-";
  ReadOptions options{};
  /// Its layout reads the input, unless that is a link, a picture or a `text` file.
  std::optional<Problem> problem{};
  /// Empty keeps each puzzle's limit; holding an empty value lifts it.
  std::optional<std::optional<int>> maxThrows{};
};

/// Reads the puzzles, and prints the reader's notes.
Result<Reading> load(const Input& input);

}  // namespace cornice::cli
