#pragma once

#include <optional>

#include "formats/picture/search.hpp"

namespace cornice::picture {

/// Finds an outlined board among other things: a frame, a page's header, arrows or letters.
std::optional<Found> findAmongClutter(const Mask& mask);

}  // namespace cornice::picture
