#include "formats/losses.hpp"

#include <algorithm>

#include "board/limits.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(judgeLosesRules, "judge-loses-rules",
               "Judge input has no {rules}: it reads back as {otherRules}.");
CORNICE_PHRASE(judgeLosesLimit, "judge-loses-limit",
               "Judge input does not keep the throw limit: it reads back as {limit}.");
CORNICE_PHRASE(judgeLosesName, "judge-loses-name", "Judge input does not keep the name.");
CORNICE_PHRASE(judgeLosesNote, "judge-loses-note", "Judge input does not keep the note.");
CORNICE_PHRASE(judgeLosesSpecials, "judge-loses-specials",
               "Judge input has no special squares: they read back as open squares.");
CORNICE_PHRASE(judgeLosesDiagonals, "judge-loses-diagonals",
               "Judge input does not keep the setting of diagonals.");

bool hasUnusualLimit(const Puzzle& puzzle) {
  const std::optional<int> usual = ruleSetOf(puzzle.rules).defaultLimit;
  return usual && puzzle.maxThrows != usual;
}

bool hasName(const Puzzle& puzzle) { return !puzzle.name.empty(); }
bool hasNote(const Puzzle& puzzle) { return !puzzle.note.empty(); }
bool hasSpecials(const Puzzle& puzzle) { return puzzle.board.hasSpecials(); }
bool hasDiagonals(const Puzzle& puzzle) { return puzzle.diagonals != Diagonals::none; }

}  // namespace

std::vector<Message> lossesOf(std::span<const Puzzle> puzzles, Format format) {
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
  if (std::ranges::any_of(puzzles, hasName)) losses.push_back(say(judgeLosesName));
  if (std::ranges::any_of(puzzles, hasNote)) losses.push_back(say(judgeLosesNote));
  if (std::ranges::any_of(puzzles, hasSpecials)) losses.push_back(say(judgeLosesSpecials));
  if (std::ranges::any_of(puzzles, hasDiagonals)) losses.push_back(say(judgeLosesDiagonals));
  return losses;
}

}  // namespace cornice
