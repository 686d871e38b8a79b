#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "cli/io/clock.hpp"
#include "judge/hunt/trial.hpp"

namespace cornice::cli {

inline constexpr std::size_t mostOutputBytes = std::size_t{1} << 20;

/// Starts `command` without a shell, and ends every process that it starts. Fails only if it cannot
/// be started.
Result<judge::Run> runProgram(const std::vector<std::string>& command, std::string_view input,
                              Seconds timeLimit);

}  // namespace cornice::cli
