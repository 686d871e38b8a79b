#pragma once

// What `check` and `stress` say about a wrong output.

#include <string>
#include <vector>

#include "formats/options.hpp"
#include "judge/contest.hpp"
#include "judge/verdict.hpp"

namespace cornice::cli {

/// A line for each.
std::string describe(const std::vector<Difference>& differences, std::size_t boardCount,
                     bool hasWords);

/// The likely mistakes with their causes and fixes, or that none fits.
std::string describe(const std::vector<Mistake>& mistakes);

/// Opens all the boards of a failing input, or the last if they are too many for a link.
std::string linkTo(const judge::Puzzles& puzzles, const WriteOptions& options);

}  // namespace cornice::cli
