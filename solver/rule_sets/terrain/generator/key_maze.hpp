#pragma once

#include "generate/generator.hpp"

namespace cornice::terrain {

/// A maze with no loops. Doors bar the way to the goal, and each one's key lies off that way.
Result<Board> keyMaze(const GenerateOptions& options, Random& random);

}  // namespace cornice::terrain
