#include "cli/io/console.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/advice.hpp"
#include "cli/refusal.hpp"
#include "formats/written.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

Result<void> checkOutput() {
  if (std::ferror(stdout) == 0) return {};
  return refusal("cannot write to standard output: ", std::strerror(errno));
}

}  // namespace

Result<void> print(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  return checkOutput();
}

Result<void> printPuzzles(std::span<const Puzzle> puzzles, Format format,
                          const WriteOptions& options) {
  CORNICE_TRY(written, writeWithLosses(puzzles, format, options));
  CORNICE_NEED(print(written.text));
  for (const Message& loss : written.losses) note(withAdvice(loss));
  return {};
}

Result<void> flushOutput() {
  std::fflush(stdout);
  return checkOutput();
}

void note(std::string_view sentence) {
  // On a terminal or in a shared log, a note should follow the answer that it is about.
  std::fflush(stdout);
  std::fputs(words("cornice: ", sentence, "\n").c_str(), stderr);
}

}  // namespace cornice::cli
