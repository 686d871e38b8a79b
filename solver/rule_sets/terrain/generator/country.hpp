#pragma once

#include "generate/generator.hpp"

namespace cornice::terrain {

/// Lakes, marsh, plains and hills, with the start and the goal on opposite sides. Where there is
/// room, the cheapest route is longer than the shortest.
Board country(const GenerateOptions& options, Random& random);

}  // namespace cornice::terrain
