#include <catch2/catch_test_macros.hpp>

#include <array>
#include <string>
#include <utility>

#include "cornice.hpp"
#include "support/boards.hpp"
#include "support/walled.hpp"

namespace cornice::test {
namespace {

struct Penmanship {
  Pen pen;
  int across;
  int down;
};

constexpr std::array penmanships{
    Penmanship{lightPen, 1, 1},
    Penmanship{lightPen, 2, 1},
    Penmanship{lightPen, 3, 1},
    Penmanship{heavyPen, 2, 1},
    Penmanship{roundPen, 4, 1},
    Penmanship{lightPen, 2, 2},
    Penmanship{lightPen, 4, 2},
    Penmanship{doublePen, 3, 2},
    Penmanship{heavyPen, 6, 3},
    Penmanship{plusPen, 3, 2},
    Penmanship{plusPen, 6, 3},
    Penmanship{underscorePen, 2, 1},
    Penmanship{underscorePen, 3, 1},
    Penmanship{underscorePen, 4, 2},
    Penmanship{dashedUnderscorePen, 2, 1},
    Penmanship{dashedUnderscorePen, 3, 1},
    Penmanship{dottedUnderscorePen, 2, 1},
};

/// Without the blanks that end its lines, as editors save it.
std::string stripped(std::string_view text, std::string_view lineEnd) {
  std::string result;
  for (const char& byte : text) {
    while (byte == '\n' && result.ends_with(' ')) result.pop_back();
    result += byte == '\n' ? lineEnd : std::string_view(&byte, 1);
  }
  return result;
}

void checkReadsBack(const std::string& text, const Board& board, const ReadOptions& options = {}) {
  for (const std::string& saved :
       {text, stripped(text, "\r\n"), "My maze\n\n   " + stripped(text, "\n   ")}) {
    CAPTURE(saved);
    const auto reading = read(saved, options);
    CHECK((reading ? drawing(reading->puzzles.at(0).board) : reading.error().message()) ==
          drawing(board));
  }
}

}  // namespace

TEST_CASE("cells: seeded mazes in every style read back square for square", "[formats]") {
  Random random(16);
  for (const auto& [pen, across, down] : penmanships) {
    for (const auto& [columns, rows] : {std::pair{3, 3}, {4, 4}, {4, 7}, {9, 5}, {24, 16}}) {
      Board board = cellMaze(columns, rows, random);
      checkReadsBack(walled(board, pen, across, down, false), board,
                     {.start = board.start, .goal = board.goal});
      if (down > 1 || pen.level == '_') {
        checkReadsBack(walled(board, pen, across, down, true), board);
      }
      for (const bool sideways : {false, true}) {
        Board gapped = board;
        gapped.start = board.start + (sideways ? Direction::west : Direction::north);
        gapped.goal = board.goal + (sideways ? Direction::east : Direction::south);
        gapped.setWall(gapped.start, false);
        gapped.setWall(gapped.goal, false);
        checkReadsBack(walled(gapped, pen, across, down, false), gapped);
      }
    }
  }
}

TEST_CASE("cells: a frame, or rooms of any shape, keep a character a square", "[formats]") {
  for (const auto& [text, board] : {
           std::pair{"┌───┐\n│S E│\n│   │\n└───┘\n", "#####/#S.E#/#...#/#####"},
           {"┌──┬──┐\n│S │ E│\n│     │\n│  │  │\n│  │  │\n└──┴──┘\n",
            "#######/#S.#.E#/#.....#/#..#..#/#..#..#/#######"},
       }) {
    CHECK(drawing(read(text).value().puzzles.at(0).board) == board);
  }
}

}  // namespace cornice::test
