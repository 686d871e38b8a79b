#pragma once

#include <optional>
#include <vector>

#include "watch/distances.hpp"

namespace cornice::watch {

/// What a program's accesses come to on the board.
struct Watched {
  /// In place of a square: the access is not shown; or it begins a reset of its whole table.
  static constexpr int unshown = -1;
  static constexpr int resets = -2;

  /// The tables that are shaped like the board. The likeliest to show the search comes first.
  std::vector<Layout> tables{};
  /// For each access, by `indexOf`.
  std::vector<int> squares{};
  /// In the first of the tables.
  std::optional<WrongWrite> wrong{};
};

/// A `chosen` layout replaces the one that was worked out for its table, which then comes first.
Watched watchRun(const Puzzle& puzzle, const Log& log, const std::optional<Layout>& chosen);

}  // namespace cornice::watch
