#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <new>
#include <sstream>

#include "cli/command.hpp"
#include "cli/io/console.hpp"
#include "cli/refusal.hpp"
#include "support/try.hpp"

namespace cornice::cli {
namespace {

Result<ExitStatus> dispatch(int argc, char** argv) {
  CLI::App app("Solves and makes grid puzzles, and finds out why a contest solution is wrong.",
               "cornice");
  app.set_version_flag("--version", "cornice " CORNICE_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Exit status: 0 done, 1 a difference found, 2 bad input or usage, 3 stopped before the "
      "answer was known.");
  const std::array commands{addSolve(app),  addConvert(app),  addCheck(app),
                            addStress(app), addProblems(app), addGenerate(app)};

  constexpr std::string_view advice = "; run with --help for usage";
  try {
    const auto given = shieldProgramArguments({argv + std::min(argc, 1), argv + argc});
    app.parse(std::vector(given.rbegin(), given.rend()));
  } catch (const CLI::Success& helpOrVersion) {
    std::ostringstream text;
    app.exit(helpOrVersion, text);
    CORNICE_NEED(print(text.str()));
    return ExitStatus::done;
  } catch (const CLI::ParseError& misuse) {
    return refusal(misuse.what(), advice);
  }
  for (const Command& command : commands) {
    if (command.arguments->parsed()) return command.run();
  }
  return refusal("a command is required, such as solve", advice);
}

ExitStatus run(int argc, char** argv) {
  Result<ExitStatus> status = dispatch(argc, argv);
  if (status) {
    if (auto flushed = flushOutput(); !flushed) status = std::unexpected(flushed.error());
  }
  if (!status) note(status.error().message());
  return status.value_or(ExitStatus::badInput);
}

}  // namespace
}  // namespace cornice::cli

int main(int argc, char** argv) {
  using cornice::cli::ExitStatus;
  try {
    return static_cast<int>(cornice::cli::run(argc, argv));
  } catch (const std::exception& exhausted) {
    // Only the standard library throws here, when the system has no more memory to give.
    const bool noMemory = dynamic_cast<const std::bad_alloc*>(&exhausted) != nullptr;
    std::fprintf(stderr, "cornice: stopped: %s\n", noMemory ? "out of memory" : exhausted.what());
    return static_cast<int>(ExitStatus::stopped);
  }
}
