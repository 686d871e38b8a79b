#pragma once

// What a matrix and an array have in common: rows of equal length, of entries that stand apart.

#include <optional>
#include <string_view>

#include "formats/foreign/sheet.hpp"

namespace cornice {

/// Removes an entry such as `1`, `1.0` or `"#"` and gives its symbol. Removes nothing if it fails.
std::optional<char32_t> takeEntry(std::string_view& text);

/// Ends the row under way, if there is one. It must be as long as the first.
Result<void> endEvenRow(Sheet& sheet, const Line& line);

inline constexpr std::string_view notAnEntry = "expected an entry of one symbol, such as 0 or 1";

}  // namespace cornice
