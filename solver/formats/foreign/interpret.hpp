#pragma once

#include "formats/detailed_reading.hpp"
#include "formats/foreign/legend.hpp"
#include "formats/foreign/symbol_grid.hpp"

namespace cornice {

/// Adds the grid's puzzle to `reading`, with a note for each guess. Short rows end in blanks.
Result<void> interpret(const SymbolGrid& grid, const Legend& legend, const ReadOptions& options,
                       DetailedReading& reading);

}  // namespace cornice
