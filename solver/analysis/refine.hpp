#pragma once

#include <cstdint>
#include <vector>

#include "board/effort.hpp"
#include "board/puzzle.hpp"

namespace cornice::analysis {

enum class Aim : std::uint8_t {
  harder,  ///< A greater par, within the limit.
  unique,  ///< The same par, by one route only.
  tidy,    ///< No wall that could go without changing the par, or whether its route is unique.
};

enum class Finding : std::uint8_t {
  changed,
  partly,    ///< Tidying was stopped, and more walls might go.
  needless,  ///< The board already meets the aim.
  atLimit,   ///< The limit allows no greater par.
  noRoute,   ///< There is no par to begin with.
  notFound,  ///< The search gave up. A change may still exist.
};

struct Refinement {
  Finding finding;
  /// The squares to toggle.
  std::vector<Square> squares{};
  /// With those squares toggled.
  int par = 0;
};

/// Bounds its own work, once the puzzle itself is solved. If stopped, it gives the best so far.
Refinement refine(const Puzzle& puzzle, Aim aim, const Effort& effort = {});

}  // namespace cornice::analysis
