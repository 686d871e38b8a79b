#pragma once

// What a matrix and an array have in common: rows of equal length, of entries that stand apart.

#include <optional>
#include <string_view>

#include "formats/foreign/symbol_grid.hpp"

namespace cornice {

/// Removes an entry such as `1`, `1.0`, `true` or `"#"` and gives its symbol, or removes nothing.
/// That of `""` is a space.
std::optional<char32_t> takeEntry(std::string_view& text);

/// Most of its entries are 0 or 1, so it is a row and no title, even with a word such as `NaN`.
bool isRecord(std::string_view line);

/// Fails unless row `y`, which ends on `line`, is as long as the first.
Result<void> checkEvenRow(const SymbolGrid& grid, int y, const Line& line);

CORNICE_PHRASE(notAnEntry, "not-an-entry", "expected an entry of one symbol, such as 0 or 1");

}  // namespace cornice
