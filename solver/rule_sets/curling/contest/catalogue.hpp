#pragma once

#include "judge/flawed_solver.hpp"

namespace cornice::curling {

judge::Catalogue catalogue();

}  // namespace cornice::curling
