#pragma once

#include "generate/generator.hpp"

namespace cornice::curling {

extern const Generator generator;

}  // namespace cornice::curling
