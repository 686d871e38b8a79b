#pragma once

#include "generate/generator.hpp"

namespace cornice::ice {

extern const Generator generator;

}  // namespace cornice::ice
