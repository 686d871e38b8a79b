#include "formats/losses.hpp"

#include <algorithm>

#include "board/names.hpp"
#include "board/words.hpp"

namespace cornice {
namespace {

bool hasUnusualLimit(const Puzzle& puzzle) {
  const std::optional<int> usual = traits(puzzle.rules).defaultLimit;
  return usual && puzzle.maxThrows != usual;
}

bool hasName(const Puzzle& puzzle) { return !puzzle.name.empty(); }

}  // namespace

std::vector<std::string> lossesOf(std::span<const Puzzle> puzzles, Format format) {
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
