#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "rules/rule_set.hpp"

namespace cornice {

/// In the order of `Rules`.
std::span<const RuleSet> ruleSets();

inline const RuleSet& ruleSetOf(Rules rules) { return ruleSets()[static_cast<int>(rules)]; }

inline std::optional<Rules> rulesNamed(std::string_view name) {
  for (const RuleSet& candidate : ruleSets()) {
    if (candidate.name == name) return candidate.rules;
  }
  return std::nullopt;
}

}  // namespace cornice
