#pragma once

// Cornice's public C++ interface: this header and the types that it includes. Every other header,
// and every member marked "Internal", may change in any release.

#include <span>
#include <string>
#include <string_view>

#include "board/effort.hpp"
#include "board/error.hpp"
#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "formats/options.hpp"
#include "generate/options.hpp"
#include "judge/verdict.hpp"

namespace cornice {

/// Reads every puzzle in `input`. The format and the rules are recognised from the content.
Result<Reading> read(std::string_view input, const ReadOptions& options = {});

/// Writes the puzzles as one file, which ends in a newline. Links take a line each.
Result<std::string> write(std::span<const Puzzle> puzzles, Format format,
                          const WriteOptions& options = {});

/// Fails only for a malformed puzzle. The routes are the same on every platform.
Result<Solution> solve(const Puzzle& puzzle, const Effort& effort = {});

/// Compares a program's output with the puzzles' judge output. Fails if a search is stopped.
Result<Verdict> check(std::span<const Puzzle> puzzles, std::string_view output,
                      const Effort& effort = {});

/// Makes a puzzle that can be solved, the same on every platform. Curling and ice need a search,
/// which heeds `effort`; if it falls short of the par asked for, the error gives the nearest found.
/// Curling gets the limit of 10 throws, or none if its par is above that.
Result<Puzzle> generate(const GenerateOptions& options, const Effort& effort = {});

}  // namespace cornice
