#pragma once

#include <string>
#include <string_view>

#include "board/puzzle.hpp"
#include "board/special_kinds.hpp"
#include "board/squares.hpp"
#include "support/boards.hpp"

namespace cornice::test {

/// From rows of a `text` file, separated by `/`.
inline Puzzle spelled(Rules rules, std::string_view rows, Diagonals diagonals = Diagonals::none) {
  std::string plain(rows);
  for (char& symbol : plain) symbol = specialOf(symbol) ? '.' : symbol;
  Board board = drawn(plain);
  for (int at = 0; at < rows.size(); ++at) {
    const Square square{at % (board.width() + 1), at / (board.width() + 1)};
    if (const auto special = specialOf(rows[at])) board.setSpecial(square, *special);
  }
  return {.rules = rules, .board = board, .diagonals = diagonals};
}

/// The reverse of `spelled`.
inline std::string rowsOf(const Board& board) {
  std::string rows = drawing(board);
  for (const Square square : squaresOf(board)) {
    if (board.specialAt(square) == Special::plain) continue;
    rows[indexOf(board, square) + square.y] = symbolOf(board.specialAt(square));
  }
  return rows;
}

/// Puts each of the symbols on a square chosen by chance, other than the start and the goal.
inline void sprinkle(Board& board, std::string_view symbols, Random& random) {
  for (const char symbol : symbols) {
    const Square square = randomSquare(board, random);
    if (square != board.start && square != board.goal) board.setSpecial(square, *specialOf(symbol));
  }
}

/// Any mixture of the kinds, with lone portals and doors that lack their keys.
inline void addAnySpecials(Board& board, Random& random) {
  for (const std::string_view common : {"23456789", "<^>v"}) {
    for (int left = random.percent(45) ? random.below(areaOf(board)) / (common == "<^>v" ? 4 : 1)
                                       : 0;
         left > 0; --left) {
      sprinkle(board, common.substr(random.below(static_cast<int>(common.size())), 1), random);
    }
  }
  for (const std::string_view rare : {"WW", "XXYYZ", "aAA", "bbBcCdD", "D", "*", "**"}) {
    if (random.percent(25)) sprinkle(board, rare, random);
  }
}

/// Terrain with any diagonals, or ice.
inline Puzzle anySpecialPuzzle(Random& random, int maxSide) {
  Puzzle puzzle{random.percent(60) ? Rules::terrain : Rules::ice, anyBoard(random, maxSide, 35)};
  puzzle.diagonals = static_cast<Diagonals>(random.below(3));
  addAnySpecials(puzzle.board, random);
  return puzzle;
}

}  // namespace cornice::test
