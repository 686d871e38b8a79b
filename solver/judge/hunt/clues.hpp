#pragma once

#include <vector>

#include "judge/hunt/examiner.hpp"
#include "support/task.hpp"

namespace cornice::judge {

/// Experiments on the `smallest` failure for about that many seconds, and adds what the runs show
/// to `clues`. `first` is the failure from which it was shrunk.
Task findClues(Examiner& examiner, const Trial& smallest, const Trial& first, double seconds,
               std::vector<Message>& clues);

}  // namespace cornice::judge
