#pragma once

#include "formats/foreign/legend.hpp"
#include "formats/foreign/symbol_grid.hpp"
#include "formats/options.hpp"

namespace cornice {

/// Adds the grid's puzzle to `reading`, with a note for each guess. Short rows end in open
/// squares.
Result<void> interpret(const SymbolGrid& grid, const Legend& legend, const ReadOptions& options,
                       Reading& reading);

}  // namespace cornice
