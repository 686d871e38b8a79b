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

}  // namespace cornice
