#pragma once

#include "generate/generator.hpp"

namespace cornice::terrain {

extern const Generator generator;

}  // namespace cornice::terrain
