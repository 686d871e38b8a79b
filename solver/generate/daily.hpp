#pragma once

#include "generate/options.hpp"

namespace cornice {

/// What to generate as the puzzle of a day, counted from 1 January 1970. The rule sets take turns,
/// and the puzzles grow from Monday to Sunday.
GenerateOptions dailyOrder(int day);

}  // namespace cornice
