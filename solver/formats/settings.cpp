#include "formats/settings.hpp"

#include "board/limits.hpp"
#include "board/names.hpp"
#include "formats/lines.hpp"

namespace cornice {

std::string ruleChoices() {
  std::string choices;
  for (const RuleTraits& rules : ruleTraits)
    choices += words(choices.empty() ? "" : "|", rules.name);
  return choices;
}

Result<Rules> parseRules(std::string_view text) {
  if (const auto rules = rulesNamed(text)) return *rules;
  return failure("unknown rules: expected ", ruleChoices());
}

Result<std::optional<int>> parseThrowLimit(std::string_view text) {
  if (text == "none") return std::nullopt;
  const auto limit = wholeNumber(text);
  if (!limit || *limit < 1 || *limit > maxThrowLimit) {
    return failure("the throw limit must be from 1 to ", maxThrowLimit, ", or none");
  }
  return static_cast<int>(*limit);
}

}  // namespace cornice
