#pragma once

// What the text of a contestant's program gives away.

#include <string_view>
#include <vector>

#include "judge/contest.hpp"

namespace cornice::judge {

/// Whether the text is a C or C++ program.
bool looksLikeSource(std::string_view text);

/// Every contest. The one that the source most looks like a solution of comes first.
std::vector<Contest> contestsSuggestedBy(std::string_view source);

}  // namespace cornice::judge
