#pragma once

#include <string>

#include "board/route.hpp"

namespace cornice {

/// What a contest solution prints for one board, without the newline. A stopped search gives `?`.
std::string judgeLine(const Solution& solution);

}  // namespace cornice
