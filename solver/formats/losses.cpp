#include "formats/losses.hpp"

#include <algorithm>

#include "board/limits.hpp"
#include "formats/svg/svg.hpp"
#include "rules/registry.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

bool hasUnusualLimit(const Puzzle& puzzle) {
  const std::optional<int> usual = ruleSetOf(puzzle.rules).defaultLimit;
  return usual && puzzle.maxThrows != usual;
}

bool hasName(const Puzzle& puzzle) { return !puzzle.name.empty(); }

std::vector<std::string> svgLosses(std::span<const Puzzle> puzzles, const WriteOptions& options) {
  std::vector<std::string> losses{"An SVG picture does not read back as a puzzle."};
  for (std::size_t index = 0; options.routes && index < puzzles.size(); ++index) {
    if (!isTooHardForSvg(puzzles[index])) continue;
    losses.push_back(words("The picture lacks the best route",
                           puzzles.size() > 1 ? words(" of board ", index + 1) : "",
                           ": the search for it is too long."));
  }
  return losses;
}

}  // namespace

std::vector<std::string> lossesOf(std::span<const Puzzle> puzzles, Format format,
                                  const WriteOptions& options) {
  if (format == Format::svg) return svgLosses(puzzles, options);
  std::vector<std::string> losses;
  if (format != Format::judge) return losses;
  if (std::ranges::find(puzzles, Rules::ice, &Puzzle::rules) != puzzles.end()) {
    losses.emplace_back("Judge input has no ice: it reads back as curling.");
  }
  if (std::ranges::any_of(puzzles, hasUnusualLimit)) {
    losses.push_back(words("Judge input does not keep the throw limit: it reads back as ",
                           contestThrowLimit, "."));
  }
  if (std::ranges::any_of(puzzles, hasName)) {
    losses.emplace_back("Judge input does not keep the name.");
  }
  return losses;
}

}  // namespace cornice
