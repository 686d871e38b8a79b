#pragma once

#include <CLI/CLI.hpp>

#include "cli/input.hpp"

namespace cornice::cli {

/// Adds INPUT and the options that change how it is read. `input` must outlive the parse.
void addInputOptions(CLI::App& arguments, Input& input);

}  // namespace cornice::cli
