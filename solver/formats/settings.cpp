#include "formats/settings.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "board/limits.hpp"
#include "board/names.hpp"
#include "board/special_kinds.hpp"
#include "formats/scanning/lines.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(
    unknownMeaning, "unknown-meaning",
    "a meaning must be wall, open, start, goal, or a special square's symbol, such as 5 or *");
CORNICE_PHRASE(unknownRulesName, "unknown-rules-name", "unknown rules: expected {choices}");
CORNICE_PHRASE(unknownDiagonalsName, "unknown-diagonals-name",
               "unknown diagonals: expected {choices}");
CORNICE_PHRASE(unknownOutputFormat, "unknown-output-format", "unknown format: expected {choices}");
CORNICE_PHRASE(throwLimitOutOfRange, "throw-limit-out-of-range",
               "the throw limit must be from 1 to {most}, or none");

}  // namespace

std::string nameOf(Meaning meaning) {
  if (meaning > Meaning::goal) return {static_cast<char>(meaning)};
  return std::array{"wall", "open", "start", "goal"}[static_cast<int>(meaning)];
}

Result<Meaning> parseMeaning(std::string_view text) {
  for (const Meaning meaning : {Meaning::wall, Meaning::open, Meaning::start, Meaning::goal}) {
    const auto symbol = std::string_view("#.SE").substr(static_cast<int>(meaning), 1);
    if (text == nameOf(meaning) || text == symbol) return meaning;
  }
  if (text == "1") return Meaning::open;
  if (text.size() == 1 && specialOf(text.front())) return static_cast<Meaning>(text.front());
  return failure(unknownMeaning);
}

std::string ruleChoices() { return choicesOf(ruleSets(), &RuleSet::name); }

Result<Rules> parseRules(std::string_view text) {
  if (const auto rules = rulesNamed(text)) return *rules;
  return failure(unknownRulesName, ruleChoices());
}

std::string diagonalsChoices() { return choicesOf(diagonalsNames, std::identity{}); }

Result<Diagonals> parseDiagonals(std::string_view text) {
  const auto index = std::ranges::find(diagonalsNames, text) - diagonalsNames.begin();
  if (index < diagonalsNames.size()) return static_cast<Diagonals>(index);
  return failure(unknownDiagonalsName, diagonalsChoices());
}

std::string formatChoices() { return choicesOf(formatNames, std::identity{}); }

Result<Format> parseFormat(std::string_view text) {
  const auto index = std::ranges::find(formatNames, text) - formatNames.begin();
  if (index < formatNames.size()) return static_cast<Format>(index);
  return failure(unknownOutputFormat, formatChoices());
}

std::optional<std::pair<std::int64_t, std::int64_t>> numberPair(std::string_view text,
                                                                char separator) {
  const std::size_t middle = text.find(separator);
  if (middle == std::string_view::npos) return std::nullopt;
  const auto first = wholeNumber(trimmed(text.substr(0, middle)));
  const auto second = wholeNumber(trimmed(text.substr(middle + 1)));
  if (!first || !second) return std::nullopt;
  return std::pair{*first, *second};
}

Result<std::optional<int>> parseThrowLimit(std::string_view text) {
  if (text == "none") return std::nullopt;
  const auto limit = wholeNumber(text);
  if (!limit || *limit < 1 || *limit > maxThrowLimit) {
    return failure(throwLimitOutOfRange, maxThrowLimit);
  }
  return static_cast<int>(*limit);
}

}  // namespace cornice
