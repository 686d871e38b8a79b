#pragma once

// Mazes of cells, and the ways in which people draw their thin walls.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "board/squares.hpp"
#include "formats/scanning/encoding.hpp"
#include "support/random.hpp"

namespace cornice::test {

/// One way between any two of its cells. The start and the goal are cells.
inline Board cellMaze(int columns, int rows, Random& random) {
  Board board(2 * columns + 1, 2 * rows + 1);
  for (const Square square : squaresOf(board)) board.setWall(square);
  board.start = {1, 1};
  board.goal = {board.width() - 2, board.height() - 2};
  board.setWall(board.start, false);
  for (std::vector<Square> trail{board.start}; !trail.empty();) {
    const Square at = trail.back();
    std::vector<Direction> ways;
    for (const Direction way : directions) {
      if (board.contains(at + way + way) && board.isWall(at + way + way)) ways.push_back(way);
    }
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Direction way = random.pick(ways);
    board.setWall(at + way, false);
    board.setWall(at + way + way, false);
    trail.push_back(at + way + way);
  }
  return board;
}

struct Pen {
  /// A post for each sum of its arms: 1 up, 2 right, 4 down and 8 left.
  std::u32string_view posts;
  char32_t level;
  char32_t upright;
};

inline constexpr Pen lightPen{U" ╵╶└╷│┌├╴┘─┴┐┤┬┼", U'─', U'│'};
inline constexpr Pen heavyPen{U" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", U'━', U'┃'};
inline constexpr Pen roundPen{U" ╵╶╰╷│╭├╴╯─┴╮┤┬┼", U'─', U'│'};
/// It has no character for the end of a wall.
inline constexpr Pen doublePen{U" ║═╚║║╔╠═╝═╩╗╣╦╬", U'═', U'║'};
inline constexpr Pen plusPen{U"++++++++++++++++", '-', '|'};
inline constexpr Pen underscorePen{U" |_| |_|_|_|_|_|", '_', '|'};
inline constexpr Pen dashedUnderscorePen{U" | | | | | | | |", '_', '|'};
inline constexpr Pen dottedUnderscorePen{U".|.|.|.|.|.|.|.|", '_', '|'};

/// The posts are `across` columns and `down` lines apart. With `marked`, the start and the goal are
/// drawn if there is a line for them.
inline std::string walled(const Board& board, const Pen& pen, int across, int down, bool marked) {
  const auto isWall = [&](Square at) { return board.contains(at) && board.isWall(at); };
  const auto squareOf = [](int at, int pitch) {
    return at / pitch * 2 + (at % pitch != 0 ? 1 : 0);
  };
  std::string text;
  for (int line = 0; line <= board.height() / 2 * down; ++line) {
    for (int column = 0; column <= board.width() / 2 * across; ++column) {
      const Square at{squareOf(column, across), squareOf(line, down)};
      char32_t code = !isWall(at) ? ' ' : at.y % 2 == 0 ? pen.level : pen.upright;
      if (at.x % 2 == 0 && at.y % 2 == 0) {
        code = pen.posts[isWall(at + Direction::north) + 2 * isWall(at + Direction::east) +
                         4 * isWall(at + Direction::south) + 8 * isWall(at + Direction::west)];
      }
      // Underscores leave room for a letter in the line of the floor.
      const Square lettered =
          pen.level == '_' && down == 1 && line > 0 ? at + Direction::north : at;
      if (marked && column % across <= 1 && line % down <= 1) {
        code = lettered == board.start ? 'S' : lettered == board.goal ? 'E' : code;
      }
      text += utf8Of(code);
    }
    text += '\n';
  }
  return text;
}

}  // namespace cornice::test
