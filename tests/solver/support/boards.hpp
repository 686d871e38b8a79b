#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "board/scatter.hpp"

namespace cornice::test {

/// A board from rows separated by `/`, in `#.SE` or in curling's `1023`.
inline Board drawn(std::string_view rows) {
  const auto width = static_cast<int>(std::min(rows.find('/'), rows.size()));
  Board board(width, static_cast<int>(rows.size() + 1) / (width + 1));
  for (int at = 0; at < rows.size(); ++at) {
    const Square square{at % (width + 1), at / (width + 1)};
    if (rows[at] == '#' || rows[at] == '1') board.setWall(square);
    if (rows[at] == 'S' || rows[at] == '2') board.start = square;
    if (rows[at] == 'E' || rows[at] == '3') board.goal = square;
  }
  return board;
}

/// The reverse of `drawn`, to show the board of a failed test.
inline std::string drawing(const Board& board) {
  std::string rows;
  for (int y = 0; y < board.height(); ++y) {
    if (y > 0) rows += '/';
    for (int x = 0; x < board.width(); ++x) {
      const Square at{x, y};
      rows += at == board.start ? 'S' : at == board.goal ? 'E' : board.isWall(at) ? '#' : '.';
    }
  }
  return rows;
}

/// Any shape up to `maxSide` each way, and any density up to `maxPercent`.
inline Board anyBoard(Random& random, int maxSide, int maxPercent = 70) {
  const int width = random.between(1, maxSide);
  const int height = random.between(width == 1 ? 2 : 1, maxSide);
  const int percent = random.between(0, maxPercent);
  return scatteredBoard(width, height, percent, random);
}

}  // namespace cornice::test
