#pragma once

#include <chrono>

namespace cornice::cli {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

}  // namespace cornice::cli
