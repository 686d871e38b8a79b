#pragma once

#include <optional>
#include <string_view>

#include "judge/hunt/examiner.hpp"
#include "support/task.hpp"

namespace cornice::judge {

/// Sets the examiner's contest to the one that the program is meant for, going by what it prints
/// and by its source. If it is meant for none, `unrecognised` gets a run that shows so.
Task recogniseContest(Examiner& examiner, std::string_view source,
                      std::optional<Trial>& unrecognised);

}  // namespace cornice::judge
