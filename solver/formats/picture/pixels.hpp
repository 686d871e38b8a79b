#pragma once

// A picture as a map with a pixel a square, such as a robot makes.

#include "board/error.hpp"
#include "formats/detailed_reading.hpp"
#include "formats/picture/search.hpp"

namespace cornice::picture {

/// The whole picture, whose size has passed `checkSize`. Gives `reading` its symbols and notes.
Result<Found> readPixels(const Picture& picture, const ReadOptions& options,
                         DetailedReading& reading);

}  // namespace cornice::picture
