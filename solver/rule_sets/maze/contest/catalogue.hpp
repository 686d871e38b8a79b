#pragma once

#include "judge/flawed_solver.hpp"

namespace cornice::maze {

judge::Catalogue catalogue();

}  // namespace cornice::maze
