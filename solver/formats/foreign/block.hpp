#pragma once

#include <vector>

#include "board/limits.hpp"
#include "formats/options.hpp"
#include "formats/scanning/lines.hpp"

namespace cornice {

CORNICE_PHRASE(expectedRow, "expected-row", "expected a row of the board");

/// Room for a row of the widest board in the longest spelling, such as NumPy's 25 bytes an entry.
inline constexpr int mostRowBytes = 64 * maxBoardSide;

/// The rows of a board whose size is not given: every line but for prose below, which gets a note.
/// There is at least one. A row of blanks between two others has an `indent` and no `text`.
Result<std::vector<Line>> takeBlock(Lines lines, Reading& reading);

/// The column, from 0, at which the board begins in each row. Where a space can be a square this
/// is a guess, and gets a note.
std::vector<int> marginsOf(const std::vector<Line>& rows, Reading& reading);

/// Notes that the input from `line` on was left.
void noteUnread(const Line& line, Reading& reading);

}  // namespace cornice
