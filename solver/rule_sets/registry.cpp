// The only file that lists the rule sets.

#include "rules/registry.hpp"

#include <array>

#include "rule_sets/curling/rules.hpp"
#include "rule_sets/ice/rules.hpp"
#include "rule_sets/maze/rules.hpp"
#include "rule_sets/terrain/rules.hpp"

namespace cornice {

std::span<const RuleSet> ruleSets() {
  static constexpr std::array all{maze::ruleSet, curling::ruleSet, ice::ruleSet, terrain::ruleSet};
  return all;
}

}  // namespace cornice
