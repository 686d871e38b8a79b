#include "generate/daily.hpp"

#include <cstdint>
#include <vector>

#include "generate/generator.hpp"
#include "rules/registry.hpp"

namespace cornice {

GenerateOptions dailyOrder(int day) {
  std::vector<const RuleSet*> rota;
  for (const RuleSet& rules : ruleSets()) {
    if (rules.generator && rules.generator->daily) rota.push_back(&rules);
  }
  const auto seed = static_cast<std::uint32_t>(day);
  const RuleSet& rules = *rota[seed % rota.size()];
  // Day 0 was a Thursday.
  const int sinceMonday = (day % 7 + 10) % 7;

  GenerateOptions order{.rules = rules.rules, .seed = seed};
  if (rules.generator->takesPar) {
    order.width = order.height = 6 + (sinceMonday + 1) / 2;
    order.throws = 4 + sinceMonday;
    order.unique = true;
  } else {
    order.width = order.height = 13 + 2 * sinceMonday;
  }
  return order;
}

}  // namespace cornice
