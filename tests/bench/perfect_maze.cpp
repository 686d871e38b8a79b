// Prints the judge input that process.js times: a perfect maze with doors in its outer wall.

#include <array>
#include <cstdio>

#include "formats/judge/input.hpp"
#include "support/backtracker_maze.hpp"

int main() {
  using namespace cornice;
  Random random(2049);
  Board board = test::backtrackerMaze(2049, 2049, random);
  board.start = board.start + Direction::north;
  board.goal = board.goal + Direction::south;
  board.setWall(board.start, false);
  board.setWall(board.goal, false);
  const auto text = writeJudgeInput(std::array{Puzzle{.board = board}});
  return text && std::fputs(text->c_str(), stdout) >= 0 ? 0 : 1;
}
