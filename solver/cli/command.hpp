#pragma once

#include <CLI/CLI.hpp>

#include <cstdint>
#include <functional>
#include <string>

#include "board/error.hpp"

namespace cornice::cli {

enum class ExitStatus : std::uint8_t { done = 0, differs = 1, badInput = 2, stopped = 3 };

/// A subcommand. To add one, write its file and list it in main.cpp.
struct Command {
  CLI::App* arguments;
  /// Called once the arguments have been parsed.
  std::function<Result<ExitStatus>()> run;
};

Command addSolve(CLI::App& app);
Command addConvert(CLI::App& app);
Command addGenerate(CLI::App& app);
Command addCheck(CLI::App& app);
Command addStress(CLI::App& app);
Command addProblems(CLI::App& app);

/// Adds an option whose value `parse` turns into a `Result`, and stores that in `target`.
CLI::Option* addParsed(CLI::App& arguments, const std::string& name, auto& target, auto parse,
                       const std::string& help) {
  const auto store = [&target, parse, name](const std::string& text) {
    const auto value = parse(text);
    if (!value) throw CLI::ValidationError(name, value.error().cause);
    target = *value;
  };
  return arguments.add_option_function<std::string>(name, store, help);
}

/// CLI11 reads "[a,b]" as a list, and gives "{}" and "%%" meanings too. This hides the arguments of
/// the program that `stress` runs from it.
std::vector<std::string> shieldProgramArguments(std::vector<std::string> arguments);

}  // namespace cornice::cli
