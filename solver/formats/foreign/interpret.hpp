#pragma once

#include "formats/foreign/legend.hpp"
#include "formats/foreign/sheet.hpp"
#include "formats/options.hpp"

namespace cornice {

/// Adds the sheet's puzzle to `reading`, with a note for each guess. Short rows end in open
/// squares.
Result<void> interpret(const Sheet& sheet, const Legend& legend, const ReadOptions& options,
                       Reading& reading);

}  // namespace cornice
