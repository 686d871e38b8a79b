#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "board/limits.hpp"
#include "board/puzzle.hpp"
#include "board/route.hpp"

namespace cornice {

/// What the formats and the command need to know of a rule set.
struct RuleTraits {
  Rules rules;
  std::string_view name;
  int maxSide;
  /// Empty for rules that have no throw limit.
  std::optional<int> defaultLimit;
};

/// In the order of `Rules`.
inline constexpr std::array ruleTraits{
    RuleTraits{Rules::maze, "maze", maxBoardSide, std::nullopt},
    RuleTraits{Rules::curling, "curling", maxCurlingSide, contestThrowLimit},
    RuleTraits{Rules::ice, "ice", maxBoardSide, std::nullopt},
};

constexpr const RuleTraits& traits(Rules rules) { return ruleTraits[static_cast<int>(rules)]; }

constexpr std::optional<Rules> rulesNamed(std::string_view name) {
  for (const RuleTraits& candidate : ruleTraits) {
    if (candidate.name == name) return candidate.rules;
  }
  return std::nullopt;
}

/// As `--json` and the JavaScript API spell it.
constexpr std::string_view nameOf(Outcome outcome) {
  constexpr std::array<std::string_view, 5> names{"solved", "impossible", "over-limit", "loops",
                                                  "stopped"};
  return names[static_cast<int>(outcome)];
}

/// "WEEE".
inline std::string lettersOf(const Moves& moves) {
  std::string letters(moves.size(), '\0');
  std::ranges::transform(moves, letters.begin(), letter);
  return letters;
}

inline std::optional<Moves> movesSpelled(std::string_view letters) {
  Moves moves;
  for (const char spelled : letters) {
    const auto move = std::ranges::find(directions, spelled, letter);
    if (move == directions.end()) return std::nullopt;
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace cornice
