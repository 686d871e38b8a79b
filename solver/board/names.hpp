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

/// In the order of `Diagonals`.
inline constexpr std::array<std::string_view, 3> diagonalsNames{"none", "king", "octile"};

constexpr std::string_view nameOf(Diagonals diagonals) {
  return diagonalsNames[static_cast<int>(diagonals)];
}

/// "WEE↗E": a character a move.
std::string lettersOf(const Moves& moves);

/// The reverse. An arrow is hard to type, so "(NE)" and the like are diagonals too.
std::optional<Moves> movesSpelled(std::string_view letters);

}  // namespace cornice
