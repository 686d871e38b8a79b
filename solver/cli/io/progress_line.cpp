#include "cli/io/progress_line.hpp"

#include <unistd.h>

#include <cstdio>

#include "support/words.hpp"

namespace cornice::cli {
namespace {

constexpr std::chrono::milliseconds pause{200};
constexpr const char* eraseLine = "\r\x1b[K";

}  // namespace

void ProgressLine::show(std::string_view text) {
  const auto now = Clock::now();
  if (now - last_ < pause || isatty(STDERR_FILENO) == 0) return;
  last_ = now;
  shown_ = true;
  std::fputs(words(eraseLine, "cornice: ", text).c_str(), stderr);
}

void ProgressLine::clear() {
  if (shown_) std::fputs(eraseLine, stderr);
  shown_ = false;
}

}  // namespace cornice::cli
