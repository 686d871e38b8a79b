#pragma once

#include "formats/picture/search.hpp"
#include "formats/scanning/markers.hpp"

namespace cornice::picture {

/// The start and the goal, if just two coloured dots lie on open squares. Green before blue before
/// any other colour is the start, and of two alike the first in reading order.
Marks colouredMarks(const Picture& picture, const Found& found);

}  // namespace cornice::picture
