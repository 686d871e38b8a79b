#include "rules/registry.hpp"

#include <array>

#include "board/names.hpp"
#include "rules/curling/rules.hpp"
#include "rules/ice/rules.hpp"
#include "rules/maze/rules.hpp"

namespace cornice {

const RuleSet& ruleSetOf(Rules rules) {
  // In the order of `Rules`.
  static constexpr std::array ruleSets{maze::ruleSet, curling::ruleSet, ice::ruleSet};
  static_assert(ruleSets.size() == ruleTraits.size());
  return ruleSets[static_cast<int>(rules)];
}

}  // namespace cornice
