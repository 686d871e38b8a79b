// Takes the place of solver/rule_sets/registry.cpp, which the linker then leaves in the archive.
// The rest of the library is the one that is released.

#include "rules/registry.hpp"

#include <array>

#include "hop.hpp"
#include "rule_sets/curling/rules.hpp"
#include "rule_sets/ice/rules.hpp"
#include "rule_sets/maze/rules.hpp"
#include "rule_sets/terrain/rules.hpp"

namespace cornice {

std::span<const RuleSet> ruleSets() {
  static constexpr std::array all{maze::ruleSet,    curling::ruleSet, ice::ruleSet,
                                  terrain::ruleSet, hop::ruleSet,     hop::bareRuleSet};
  return all;
}

}  // namespace cornice
