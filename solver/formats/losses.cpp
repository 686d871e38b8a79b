#include "formats/losses.hpp"

#include <algorithm>

#include "board/limits.hpp"
#include "formats/svg/svg.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(svgLosesPuzzle, "svg-loses-puzzle",
               "An SVG picture does not read back as a puzzle.");
CORNICE_PHRASE(svgLacksRouteOfBoard, "svg-lacks-route-of-board",
               "The picture lacks the best route of board {board}: the search for it is too long.");
CORNICE_PHRASE(svgLacksRoute, "svg-lacks-route",
               "The picture lacks the best route: the search for it is too long.");
CORNICE_PHRASE(judgeLosesRules, "judge-loses-rules",
               "Judge input has no {rules}: it reads back as {otherRules}.");
CORNICE_PHRASE(judgeLosesLimit, "judge-loses-limit",
               "Judge input does not keep the throw limit: it reads back as {limit}.");
CORNICE_PHRASE(judgeLosesName, "judge-loses-name", "Judge input does not keep the name.");

bool hasUnusualLimit(const Puzzle& puzzle) {
  const std::optional<int> usual = ruleSetOf(puzzle.rules).defaultLimit;
  return usual && puzzle.maxThrows != usual;
}

bool hasName(const Puzzle& puzzle) { return !puzzle.name.empty(); }

std::vector<Message> svgLosses(std::span<const Puzzle> puzzles, const WriteOptions& options) {
  std::vector<Message> losses{say(svgLosesPuzzle)};
  for (std::size_t index = 0; options.routes && index < puzzles.size(); ++index) {
    if (!isTooHardForSvg(puzzles[index])) continue;
    losses.push_back(puzzles.size() > 1 ? say(svgLacksRouteOfBoard, index + 1)
                                        : say(svgLacksRoute));
  }
  return losses;
}

}  // namespace

std::vector<Message> lossesOf(std::span<const Puzzle> puzzles, Format format,
                              const WriteOptions& options) {
  if (format == Format::svg) return svgLosses(puzzles, options);
  std::vector<Message> losses;
  if (format != Format::judge) return losses;
  for (const RuleSet& ruleSet : ruleSets()) {
    const bool borrowed = ruleSet.judgeInput && ruleSet.judgeInput->readsBackAs != ruleSet.rules;
    if (borrowed && std::ranges::find(puzzles, ruleSet.rules, &Puzzle::rules) != puzzles.end()) {
      losses.push_back(
          say(judgeLosesRules, ruleSet.name, ruleSetOf(ruleSet.judgeInput->readsBackAs).name));
    }
  }
  if (const auto unusual = std::ranges::find_if(puzzles, hasUnusualLimit);
      unusual != puzzles.end()) {
    losses.push_back(say(judgeLosesLimit, *ruleSetOf(unusual->rules).defaultLimit));
  }
  if (std::ranges::any_of(puzzles, hasName)) {
    losses.push_back(say(judgeLosesName));
  }
  return losses;
}

}  // namespace cornice
