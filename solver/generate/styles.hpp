#pragma once

#include <array>
#include <string_view>

#include "generate/options.hpp"

namespace cornice {

inline constexpr std::array mazeStyles{MazeStyle::winding, MazeStyle::unbiased, MazeStyle::braided,
                                       MazeStyle::rooms, MazeStyle::scattered};

/// As the command and the JavaScript API spell it.
constexpr std::string_view nameOf(MazeStyle style) {
  constexpr std::array names{"winding", "unbiased", "braided", "rooms", "scattered"};
  return names[static_cast<int>(style)];
}

inline constexpr std::array squareKinds{SquareKind::rough, SquareKind::arrow, SquareKind::portal,
                                        SquareKind::key, SquareKind::gem};

constexpr std::string_view nameOf(SquareKind kind) {
  constexpr std::array names{"rough", "arrow", "portal", "key", "gem"};
  return names[static_cast<int>(kind)];
}

}  // namespace cornice
