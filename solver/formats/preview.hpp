#pragma once

// A reading for the user to check and mend before it replaces a board.

#include <optional>
#include <string_view>
#include <vector>

#include "formats/options.hpp"
#include "formats/sources.hpp"

namespace cornice {

struct Preview {
  /// With a problem it has no puzzles, but still the symbols that were found.
  Reading reading{};
  /// Null if no format was recognised.
  const Source* source = nullptr;
  /// Every plausible format, `source` included.
  std::vector<const Source*> plausible{};
  std::optional<Error> problem{};
};

Preview preview(std::string_view input, ReadOptions options);

}  // namespace cornice
