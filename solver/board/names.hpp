#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "board/limits.hpp"
#include "board/puzzle.hpp"
#include "board/route.hpp"

namespace cornice {

/// As `--json` and the JavaScript API spell it.
constexpr std::string_view nameOf(Outcome outcome) {
  constexpr std::array<std::string_view, 5> names{"solved", "impossible", "over-limit", "loops",
                                                  "stopped"};
  return names[static_cast<int>(outcome)];
}

inline constexpr std::array routeKinds{RouteKind::shortest, RouteKind::left, RouteKind::right};

constexpr std::string_view nameOf(RouteKind kind) {
  constexpr std::array<std::string_view, 3> names{"shortest", "left", "right"};
  return names[static_cast<int>(kind)];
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
