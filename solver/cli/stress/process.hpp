#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "cli/clock.hpp"

namespace cornice::cli {

inline constexpr std::size_t mostOutputBytes = std::size_t{1} << 20;

/// What a program did with an input.
struct Run {
  enum class Ending : std::uint8_t { exited, signalled, timedOut, flooded };

  Ending ending = Ending::exited;
  /// The exit status or the signal.
  int code = 0;
  std::string output{};
  /// The end of its standard error.
  std::string errors{};
  bool readInput = false;

  bool finished() const { return ending == Ending::exited && code == 0; }
};

/// Starts `command` without a shell, and ends every process that it starts. Fails only if it cannot
/// be started.
Result<Run> runProgram(const std::vector<std::string>& command, std::string_view input,
                       Seconds timeLimit);

}  // namespace cornice::cli
