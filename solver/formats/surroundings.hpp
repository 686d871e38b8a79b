#pragma once

// What people copy along with a board: titles, Markdown fences and a statement's headings.

#include <string_view>

#include "formats/lines.hpp"

namespace cornice {

/// More lines than this above or below a board are a document.
inline constexpr int mostTitleLines = 100;

/// Has a word in it, so it is no row of a board, not even a damaged one.
bool isProse(std::string_view text);

/// Moves `lines` past a "Sample Input" heading, if there is one, and ends them at "Sample Output".
void narrowToSample(Lines& lines);

/// Takes the next line if it is a title, or opens a block. In that case `lines` end with the block.
bool skipTitle(Lines& lines);

bool isFence(std::string_view text);

/// An empty row of a spreadsheet, such as `,,,`.
bool isEmptyRecord(std::string_view text);

}  // namespace cornice
