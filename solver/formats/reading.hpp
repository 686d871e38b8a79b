#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/detailed_reading.hpp"
#include "formats/sources.hpp"

namespace cornice {

struct Preview {
  /// With a problem it has no puzzles, but still the symbols that were found.
  DetailedReading reading{};
  /// Null if no format was recognised.
  const Source* source = nullptr;
  /// For a preview, every plausible format, `source` included.
  std::vector<const Source*> plausible{};
  std::optional<Error> problem{};
  /// Where the board stands in the text, unless its format tells that.
  std::optional<TextBlock> block{};
  /// For a picture, the lines of the grid that was found: across, then down, in 64ths of a pixel.
  std::array<std::vector<int>, 2> gridLines{};
};

/// Recognises the format and reads the puzzles, keeping what it learnt even if it then fails.
Preview attemptReading(std::string_view input, const ReadOptions& options);

/// The same for the user to check and mend, before it replaces a board.
inline Preview preview(std::string_view input, ReadOptions options) {
  options.preview = true;
  return attemptReading(input, options);
}

}  // namespace cornice
