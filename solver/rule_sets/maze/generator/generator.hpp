#pragma once

#include "generate/generator.hpp"

namespace cornice::maze {

/// It makes a maze in the contest's form, at any size from 3 x 3: a border of wall, the start and
/// the goal in opposite sides of it, and a route between them.
extern const Generator generator;

}  // namespace cornice::maze
