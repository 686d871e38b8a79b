#pragma once

#include <functional>

#include "judge/contest.hpp"

namespace cornice::judge {

/// Whether the program under test fails on that file.
using Fails = std::function<bool(const Puzzles&)>;

/// Takes boards, rows, columns and walls from a failing file until no single one can go. A board is
/// changed only into one that its contest allows.
Puzzles shrink(Puzzles failing, const Fails& fails);

}  // namespace cornice::judge
