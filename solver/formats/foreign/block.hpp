#pragma once

#include <vector>

#include "formats/lines.hpp"
#include "formats/options.hpp"

namespace cornice {

/// The rows of a board whose size is not given: every line but for prose below, which gets a note.
/// There is at least one. The lines' `indent` is still the input's.
Result<std::vector<Line>> takeBlock(Lines lines, Reading& reading);

/// The indentation that all the rows share.
int marginOf(const std::vector<Line>& rows);

/// Notes that the input from `line` on was left.
void noteUnread(const Line& line, Reading& reading);

}  // namespace cornice
