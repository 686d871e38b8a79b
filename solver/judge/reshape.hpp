#pragma once

// Boards made from another. The caller asks whether its contest allows them.

#include "board/board.hpp"

namespace cornice::judge {

/// `Square::x` for columns, `Square::y` for rows.
using Axis = int Square::*;

inline Square sizeOf(const Board& board) { return {board.width(), board.height()}; }

/// A marker on a line that goes moves to the next line that stays, inside the `border`.
Board withoutLines(const Board& board, Axis axis, int first, int length, int border);

/// With a copy of that line beside it. A marker on the line keeps to the nearer edge.
Board withLineTwice(const Board& board, Axis axis, int line);

/// One line larger on that side: open ground, or more of the `border`, through which a door grows.
Board padded(const Board& board, Direction side, int border);

/// Padded on the right and below, until it is at least that large.
Board paddedTo(Board board, Square size, int border);

Board mirrored(const Board& board, Axis axis);

/// Rows become columns, special squares and all.
Board flipped(const Board& board);

/// The same squares in rows of the other length, as a program reads them that takes the width for
/// the height.
Board withSidesSwapped(const Board& board);

}  // namespace cornice::judge
