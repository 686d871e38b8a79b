#pragma once

#include <array>
#include <vector>

#include "board/board.hpp"

namespace cornice::watch {

/// A program reads or writes one cell of one of its tables.
struct Access {
  int table = 0;
  /// The place in the source.
  int site = 0;
  bool writes = false;
  /// 2 or 3, of `index`.
  int indices = 2;
  std::array<int, 3> index{};
  /// What the cell then holds. Any other than a whole number is made a large one.
  int value = 0;
};

using Log = std::vector<Access>;

/// How a table's indices name a square.
struct Layout {
  int table = 0;
  /// Places in `Access::index`.
  int row = 0;
  int column = 1;
  /// The index of the first row, and of the first column.
  int rowOrigin = 0;
  int columnOrigin = 0;

  friend bool operator==(const Layout&, const Layout&) = default;

  Square squareOf(const Access& access) const {
    return {access.index[column] - columnOrigin, access.index[row] - rowOrigin};
  }
};

}  // namespace cornice::watch
