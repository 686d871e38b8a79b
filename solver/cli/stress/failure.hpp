#pragma once

#include <string>

#include "cli/io/clock.hpp"
#include "judge/hunt/hunt.hpp"

namespace cornice::cli {

/// What went wrong, the expected and the given output, the likely mistakes and the clues.
std::string describe(const judge::Failure& failure, Seconds timeLimit);

/// "1.5 s".
std::string inSeconds(Seconds time);

}  // namespace cornice::cli
