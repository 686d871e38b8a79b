#pragma once

// What the text of a contestant's program gives away.

#include <string_view>
#include <vector>

#include "judge/contest.hpp"

namespace cornice::judge {

/// Every contest. The one that the source most looks like a solution of comes first.
std::vector<Contest> contestsSuggestedBy(std::string_view source);

}  // namespace cornice::judge
