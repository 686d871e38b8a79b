// The only file that lists the rule sets.

#include "rules/registry.hpp"

#include <array>

#include "rules/curling/rules.hpp"
#include "rules/ice/rules.hpp"
#include "rules/maze/rules.hpp"

namespace cornice {

std::span<const RuleSet> ruleSets() {
  static constexpr std::array all{maze::ruleSet, curling::ruleSet, ice::ruleSet};
  return all;
}

}  // namespace cornice
