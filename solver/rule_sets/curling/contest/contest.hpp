#pragma once

#include "judge/contest.hpp"

namespace cornice::curling {

/// POJ 3009.
extern const judge::Contest contest;

}  // namespace cornice::curling
