#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "board/board.hpp"
#include "formats/picture/mask.hpp"

namespace cornice::picture {

/// Lines need not fall between pixels, so their places are kept in these parts of a pixel.
inline constexpr int parts = 64;

/// A guess at where the squares lie in a picture.
struct Grid {
  Region region{};
  /// For each axis, where each square begins and where the last one ends, in `parts`.
  std::array<std::vector<int>, 2> lines{};
  /// Walls and corridors take turns, each with a width of its own.
  bool thinWalls = false;

  int count(Axis axis) const { return static_cast<int>(lines[axis].size()) - 1; }
  int width(Axis axis, int index) const { return lines[axis][index + 1] - lines[axis][index]; }
  /// In pixels. Between thin walls the first room is the second column, if there is one.
  int roomWidth() const { return width(across, std::min(1, count(across) - 1)) / parts; }

  /// The row or column at a place given in `parts`, or the nearest.
  int indexAt(Axis axis, int place) const {
    const auto next = std::ranges::upper_bound(lines[axis], place) - lines[axis].begin();
    return std::clamp(static_cast<int>(next) - 1, 0, count(axis) - 1);
  }
};

/// The board that the grid gives, if the picture is a drawing of that board.
std::optional<Board> boardUnder(const Grid& grid, const Mask& mask);

}  // namespace cornice::picture
