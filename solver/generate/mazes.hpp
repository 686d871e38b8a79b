#pragma once

#include <array>
#include <string_view>

#include "board/board.hpp"
#include "board/error.hpp"
#include "generate/options.hpp"
#include "support/random.hpp"

namespace cornice {

inline constexpr std::array mazeStyles{MazeStyle::winding, MazeStyle::unbiased, MazeStyle::braided,
                                       MazeStyle::rooms, MazeStyle::scattered};

/// As the command and the JavaScript API spell it.
constexpr std::string_view nameOf(MazeStyle style) {
  constexpr std::array names{"winding", "unbiased", "braided", "rooms", "scattered"};
  return names[static_cast<int>(style)];
}

/// A maze in the contest's form, at any size from 3 x 3: a border of wall, the start and the goal
/// in opposite sides of it, and a route between them.
Result<Board> mazeBoard(const GenerateOptions& options, Random& random);

}  // namespace cornice
