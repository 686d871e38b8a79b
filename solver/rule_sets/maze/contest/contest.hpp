#pragma once

#include "judge/contest.hpp"

namespace cornice::maze {

/// POJ 3083.
extern const judge::Contest contest;

}  // namespace cornice::maze
