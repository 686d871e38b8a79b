#pragma once

#include "judge/imitation.hpp"

namespace cornice::maze {

judge::Catalogue catalogue();

}  // namespace cornice::maze
