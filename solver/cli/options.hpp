#pragma once

// The options that several subcommands have.

#include <CLI/CLI.hpp>

#include <cstdint>

#include "cli/io/clock.hpp"
#include "cli/io/input.hpp"

namespace cornice::cli {

Result<Seconds> parseSeconds(const std::string& text);

Result<std::uint32_t> parseSeed(std::string_view text);

void addBaseOption(CLI::App& arguments, WriteOptions& options);

CLI::Option* addProblemOption(CLI::App& arguments, std::optional<Problem>& problem);

/// Adds INPUT and the options that change how it is read. `input` must outlive the parse.
void addInputOptions(CLI::App& arguments, Input& input);

}  // namespace cornice::cli
