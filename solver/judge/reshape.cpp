#include "judge/reshape.hpp"

#include <algorithm>
#include <functional>

#include "board/squares.hpp"

namespace cornice::judge {
namespace {

/// Has `lines` along the axis, each a copy of its `source`, or open where that is off the board.
Board rearranged(const Board& board, Axis axis, int lines, const std::function<int(int)>& source,
                 const std::function<int(int)>& markerLine) {
  Square size = sizeOf(board);
  size.*axis = lines;
  Board made(size.x, size.y);
  for (const Square square : squaresOf(made)) {
    Square from = square;
    from.*axis = source(square.*axis);
    if (!board.contains(from)) continue;
    made.setSpecial(square, board.specialAt(from));
    made.setWall(square, board.isWall(from));
  }
  for (const auto marker : {&Board::start, &Board::goal}) {
    made.*marker = board.*marker;
    made.*marker.*axis = markerLine(board.*marker.*axis);
    made.setSpecial(made.*marker, Special::plain);
  }
  return made;
}

}  // namespace

Board withoutLines(const Board& board, Axis axis, int first, int length, int border) {
  const int lines = sizeOf(board).*axis - length;
  return rearranged(
      board, axis, lines, [&](int line) { return line < first ? line : line + length; },
      [&](int line) {
        if (line >= first + length) return line - length;
        return line < first ? line : std::min(first, lines - 1 - border);
      });
}

Board withLineTwice(const Board& board, Axis axis, int line) {
  const int lines = sizeOf(board).*axis + 1;
  return rearranged(
      board, axis, lines, [&](int at) { return at - (at > line); },
      [&](int at) { return at + (at > line || (at == line && 2 * line >= lines - 1)); });
}

Board padded(const Board& board, Direction side, int border) {
  const Square step = Square{} + side;
  const Axis axis = step.x != 0 ? &Square::x : &Square::y;
  const int lines = sizeOf(board).*axis;
  const int shift = step.*axis < 0;
  if (border > 0) return withLineTwice(board, axis, shift == 1 ? 0 : lines - 1);
  return rearranged(
      board, axis, lines + 1, [&](int line) { return line - shift; },
      [&](int line) { return line + shift; });
}

Board paddedTo(Board board, Square size, int border) {
  while (board.width() < size.x) board = padded(board, Direction::east, border);
  while (board.height() < size.y) board = padded(board, Direction::south, border);
  return board;
}

Board mirrored(const Board& board, Axis axis) {
  const int lines = sizeOf(board).*axis;
  const std::function<int(int)> across = [&](int line) { return lines - 1 - line; };
  return rearranged(board, axis, lines, across, across);
}

Board flipped(const Board& board) {
  Board turned = transposed(board);
  if (!board.hasSpecials()) return turned;
  for (const Square square : squaresOf(board)) {
    if (board.isOpen(square)) turned.setSpecial({square.y, square.x}, board.specialAt(square));
  }
  return turned;
}

Board withSidesSwapped(const Board& board) {
  Board swapped(board.height(), board.width());
  const auto moved = [&](Square square) { return squareAt(swapped, indexOf(board, square)); };
  for (const Square square : squaresOf(board)) swapped.setWall(moved(square), board.isWall(square));
  swapped.start = moved(board.start);
  swapped.goal = moved(board.goal);
  return swapped;
}

}  // namespace cornice::judge
