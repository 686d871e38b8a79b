#pragma once

// What the text around a board says of it: its size, its start and its goal.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/detailed_reading.hpp"
#include "formats/scanning/markers.hpp"

namespace cornice {

/// Those of a line that has a few whole numbers and nothing else, as in `5 8` or `5x8`.
std::vector<int> numbersOn(std::string_view line);

/// Adds what stands before a board and after it.
void addWords(Context& context, std::string_view before, std::string_view after);

/// The same for whole lines, with the numbers that are nearest.
void gather(Context& context, std::string_view before, std::string_view after);

struct StatedSize {
  /// Both are true of a square.
  bool heightFirst;
  bool widthFirst;
  /// The numbers that follow it.
  std::span<const int> others;
};

/// If the numbers open with that size: two sides in either order or one alone, perhaps after a
/// count of 1.
std::optional<StatedSize> sizeIn(std::span<const int> numbers, int width, int height);

/// The width that the words give to a flat list of so many entries.
std::optional<int> widthOfList(const Context& context, int count);

/// Checks the board against a size above it, and fills in the marks that the context has.
Result<void> heedContext(const Board& board, Marks& marks, const ReadOptions& options,
                         DetailedReading& reading);

}  // namespace cornice
