#include <span>
#include <vector>

#include "measure.hpp"
#include "rule_sets/maze/shortest.hpp"
#include "support/backtracker_maze.hpp"
#include "support/mazes.hpp"
#include "support/words.hpp"
#include "textbook_bfs.hpp"

#ifdef __EMSCRIPTEN__
/// In typed_array_bfs.js. Writes the moves and gives their number.
extern "C" int typedArrayBfs(const std::uint8_t* walls, int squares, int stride, int start,
                             int goal, cornice::Direction* moves);
#endif

namespace cornice::bench {
namespace {

#ifdef __EMSCRIPTEN__
Moves peerRoute(const ByteMaze& maze) {
  const auto squares = static_cast<int>(maze.walls.size());
  const auto moves = std::make_unique_for_overwrite<Direction[]>(squares);
  const int length =
      typedArrayBfs(maze.walls.data(), squares, maze.stride, maze.start, maze.goal, moves.get());
  return {moves.get(), moves.get() + length};
}
#else
Moves peerRoute(const ByteMaze& maze) { return textbookBfs(maze); }
#endif

void compare(const std::string& work, std::span<const Board> boards, int runs,
             Moves (*peer)(const ByteMaze&) = peerRoute) {
  const std::vector<ByteMaze> mazes(boards.begin(), boards.end());
  std::vector<Moves> ours(boards.size());
  std::vector<Moves> theirs(boards.size());
  const auto route = [](const Board& board) { return maze::shortestRoute(board).moves; };
  const auto [ourTime, peerTime] = sideBySide(
      runs, [&] { std::ranges::transform(boards, ours.begin(), route); },
      [&] { std::ranges::transform(mazes, theirs.begin(), peer); });
  requireRight(ours == theirs, work);
  report(work, ourTime, peerTime);
}

std::vector<Board> several(int count, const auto& make) {
  std::vector<Board> boards(count);
  std::ranges::generate(boards, make);
  return boards;
}

void compareUsualBoards() {
  Random random(3083);
  const auto side = [&] { return random.between(5, 40); };
  const auto smallMaze = [&] {
    const int width = side();
    return test::backtrackerMaze(width, side(), random);
  };
  const auto smallField = [&] {
    const int width = side();
    return scatteredBoard(width, side(), 25, random);
  };
  compare("Maze, 2,000 perfect ones up to 40 x 40", several(2000, smallMaze), 9, textbookBfs);
  compare("Maze, 2,000 up to 40 x 40, 25% walls", several(2000, smallField), 9, textbookBfs);

  for (const int percent : {10, 20, 30}) {
    const std::array boards{test::field(2048, percent, random)};
    requireRight(maze::shortestRoute(boards[0]).outcome == Outcome::solved, "a field has no route");
    compare(words("Maze, 2048 x 2048, ", percent, "% walls"), boards, 7);
  }
  // How much of a perfect maze a search sees is a matter of luck, so one would not be a fair
  // sample.
  compare("Maze, 6 perfect ones, 2048 x 2048",
          several(6, [&] { return test::backtrackerMaze(2048, 2048, random); }), 5);
}

void compareWorstCases() {
  Random random(4096);
  const auto row = [](const std::string& kind, const Board& board) {
    compare("Maze, 4096 x 4096, " + kind, {&board, 1}, 3);
  };
  row("spiral", test::spiral(4096));
  Board open(4096, 4096);
  row("open", open);
  open.setWall({1, 0});
  open.setWall({0, 1});
  row("start shut in", open);
  for (const int percent : {38, 40, 41}) {
    // So near the density that cuts the board apart, only wide clearings join the largest region.
    row(words(percent, "% walls"), test::field(4096, percent, random, 256));
  }
}

}  // namespace
}  // namespace cornice::bench

int main() {
  cornice::bench::compareUsualBoards();
  cornice::bench::compareWorstCases();
}
