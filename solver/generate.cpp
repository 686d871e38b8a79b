#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "cornice.hpp"
#include "generate/generator.hpp"
#include "generate/styles.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(noGenerator, "no-generator", "there is no generator for {rules}");
CORNICE_PHRASE(optionOfOthers, "option-of-other-rules",
               "{option} does not apply to {rules}, only to {others}");
CORNICE_PHRASE(badKinds, "bad-kinds",
               "kinds must be known kinds of special square, each named once");
CORNICE_PHRASE(parOutOfRange, "par-out-of-range", "throws must be from 1 to {most}");

/// Refuses an option unless the generator of `rules` takes it.
Result<void> checkOption(std::string_view option, bool Generator::* takes, const RuleSet& rules) {
  if (rules.generator->*takes) return {};
  std::string others;
  for (const RuleSet& other : ruleSets()) {
    if (other.generator == nullptr || !(other.generator->*takes)) continue;
    others.append(others.empty() ? "" : ", ").append(other.name);
  }
  return failure(optionOfOthers, option, rules.name, others);
}

Result<void> checkOptions(const GenerateOptions& options) {
  CORNICE_NEED(checkRules(options.rules));
  const RuleSet& rules = ruleSetOf(options.rules);
  if (rules.generator == nullptr) return failure(noGenerator, rules.name);
  if (options.throws || options.unique) {
    CORNICE_NEED(checkOption(options.throws ? "throws" : "unique", &Generator::takesPar, rules));
  }
  if (options.style || options.confound) {
    CORNICE_NEED(checkOption(options.style ? "style" : "confound", &Generator::takesStyle, rules));
  }
  if (options.keys != 0 || options.diagonals != Diagonals::none) {
    CORNICE_NEED(checkOption(options.keys ? "keys" : "diagonals", &Generator::takesKeys, rules));
  }
  if (!options.kinds.empty()) CORNICE_NEED(checkOption("kinds", &Generator::takesKinds, rules));
  for (const SquareKind kind : options.kinds) {
    if (kind > squareKinds.back() || std::ranges::count(options.kinds, kind) > 1)
      return failure(badKinds);
  }
  if (options.throws && (*options.throws < 1 || *options.throws > maxThrowLimit)) {
    return failure(parOutOfRange, maxThrowLimit);
  }
  CORNICE_NEED(checkDiagonals(options.diagonals));
  return checkSize(options.rules, options.width, options.height);
}

}  // namespace

Result<Puzzle> generate(const GenerateOptions& options, const Effort& effort) {
  CORNICE_NEED(checkOptions(options));
  const RuleSet& rules = ruleSetOf(options.rules);
  Random random(options.seed);
  CORNICE_TRY(board, rules.generator->board(options, random, effort));
  Puzzle puzzle{options.rules, std::move(board), rules.defaultLimit};
  puzzle.diagonals = options.diagonals;
  if (puzzle.maxThrows &&
      rules.findRoute(puzzle, RouteKind::shortest, {}).outcome != Outcome::solved) {
    puzzle.maxThrows.reset();
  }
  return puzzle;
}

}  // namespace cornice
