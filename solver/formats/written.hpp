#pragma once

#include <span>
#include <string>
#include <vector>

#include "board/error.hpp"
#include "board/message.hpp"
#include "formats/options.hpp"

namespace cornice {

struct Written {
  std::string text{};
  /// What would not come back from the text, and any route that a picture had to do without.
  std::vector<Message> losses{};
};

/// `write`, and what it left out.
Result<Written> writeWithLosses(std::span<const Puzzle> puzzles, Format format,
                                const WriteOptions& options);

}  // namespace cornice
