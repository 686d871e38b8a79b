#pragma once

#include <string>

#include "cornice.hpp"

namespace cornice::cli {

/// The object that `--json` prints for one board, without the newline.
std::string jsonLine(const Puzzle& puzzle, const Solution& solution);

}  // namespace cornice::cli
