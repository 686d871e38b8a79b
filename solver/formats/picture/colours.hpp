#pragma once

#include <optional>

#include "formats/picture/search.hpp"

namespace cornice::picture {

/// `findBest`, with a second thought on whether colour is wall or mark. `mask` becomes the one that
/// worked, and `retouched` the picture that it is of, if that is another.
std::optional<Found> findMaze(const Picture& picture, bool eitherTone, Picture& retouched,
                              Mask& mask);

}  // namespace cornice::picture
