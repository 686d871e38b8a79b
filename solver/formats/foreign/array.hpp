#pragma once

#include "formats/foreign/find.hpp"

namespace cornice {

/// The lines of the array with the most entries, even a damaged one.
std::optional<FoundBlock> findArray(const Lines& lines);

}  // namespace cornice
