#pragma once

// Makes a failing run small, by running the program on less and less.

#include <optional>

#include "judge/hunt/examiner.hpp"
#include "support/task.hpp"

namespace cornice::judge {

/// Replaces `failure`, which is no time-out, by the smallest like it that is found in about that
/// many seconds.
Task reduceFailure(Examiner& examiner, Trial& failure, double seconds);

/// Repeats a run that timed out, since the machine may only have paused. `trial` becomes one that
/// did not fail, or else the smallest that fails under the full limit. If the program is slow and
/// not stuck, `slow` gets a small input that it finishes, but late.
Task examineTimeOut(Examiner& examiner, Trial& trial, std::optional<Trial>& slow);

}  // namespace cornice::judge
