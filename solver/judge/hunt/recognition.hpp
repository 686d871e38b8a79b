#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/hunt/examiner.hpp"
#include "support/task.hpp"

namespace cornice::judge {

/// Sets the examiner's contest to the one that the program is meant for, going by what it prints
/// and by its source. If it is meant for none, `unrecognised` gets a run that shows so.
Task recogniseContest(Examiner& examiner, std::string_view source,
                      std::optional<Trial>& unrecognised);

/// Adds the names of the shipped problems whose sample the program gets right. Those come first on
/// whose other boards it is right too.
Task proposeProblems(Examiner& examiner, std::vector<std::string>& names);

}  // namespace cornice::judge
