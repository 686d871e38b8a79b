#include "judge/source.hpp"

#include <algorithm>

#include "rules/registry.hpp"

namespace cornice::judge {

std::vector<Contest> contestsSuggestedBy(std::string_view source) {
  std::vector<Contest> contests;
  std::ptrdiff_t most = 0;
  for (const RuleSet& ruleSet : ruleSets()) {
    if (ruleSet.contest == nullptr) continue;
    contests.push_back(*ruleSet.contest);
    const auto found = std::ranges::count_if(
        ruleSet.contest->telltales, [&](std::string_view text) { return source.contains(text); });
    if (found <= most) continue;
    most = found;
    std::swap(contests.front(), contests.back());
  }
  return contests;
}

}  // namespace cornice::judge
