#pragma once

#include "rules/rule_set.hpp"

namespace cornice {

const RuleSet& ruleSetOf(Rules rules);

}  // namespace cornice
