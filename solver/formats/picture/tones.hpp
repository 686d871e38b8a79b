#pragma once

#include <optional>

#include "formats/picture/search.hpp"

namespace cornice::picture {

/// The grid in `mask`. Where that gives none, or a doubtful one, other ways to tell wall from open
/// are tried, and `mask` becomes the one that worked. `eitherTone` lets the other tone be wall.
std::optional<Found> findBest(const Picture& picture, Mask& mask, bool eitherTone);

}  // namespace cornice::picture
