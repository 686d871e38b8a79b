// A program written against release 0.1. It must compile and pass, unchanged, in every later one.

#include <cornice/cornice.hpp>
#include <iostream>
#include <vector>

#define EXPECT(claim) \
  if (!(claim)) return std::cerr << "failed: " #claim "\n", 1

int main() {
  const cornice::Result<cornice::Reading> reading = cornice::read(
      "1\n8 8\n########\n#......#\n#.####.#\n#.####.#\n#.####.#\n#.####.#\n#...#..#\n#S#E####\n");
  EXPECT(reading && reading->puzzles.size() == 1 && reading->notes.empty() && !reading->play);
  const cornice::Solution maze = *cornice::solve(reading->puzzles[0]);
  EXPECT(maze.left->count == 37 && maze.right->count == 5 && maze.shortest.count == 5);

  cornice::Board board(6, 1);
  board.start = {2, 0};
  for (const int x : {0, 3, 4}) board.setWall({x, 0});
  EXPECT(board.width() == 6 && board.height() == 1 && board.goal == (cornice::Square{5, 0}));
  EXPECT(board.isWall({0, 0}) && board.isOpen({1, 0}) && !board.contains({6, 0}));
  const std::vector<cornice::Puzzle> rinks{
      {.rules = cornice::Rules::curling, .board = board, .maxThrows = 10, .name = "Run-up"}};
  const cornice::Effort effort{
      .keepGoing = [](const cornice::Progress& progress) { return progress.atLeast < 99; },
      .memoryBytes = 1 << 20};
  const cornice::Route route = cornice::solve(rinks[0], effort)->shortest;
  EXPECT(route.outcome == cornice::Outcome::solved && route.count == 4);
  EXPECT(route.moves[0] == cornice::Direction::west && cornice::letter(route.moves[1]) == 'E');

  const auto link = cornice::write(rinks, cornice::Format::link, {.base = "https://example.org/", .play = true});
  EXPECT(cornice::read(*link)->puzzles == rinks && cornice::read(*link)->play);
  EXPECT(cornice::write(rinks, cornice::Format::judge) == "6 1\n1 0 2 1 1 3\n0 0\n");
  EXPECT(cornice::read(*cornice::write(rinks, cornice::Format::text), {.rules = cornice::Rules::ice})->puzzles[0].rules == cornice::Rules::ice);
  EXPECT(cornice::write(rinks, cornice::Format::svg, {.routes = false})->contains("<svg"));

  const cornice::Verdict verdict = *cornice::check(rinks, "3");
  EXPECT(verdict.differences.size() == 1 && verdict.differences[0].board == 1);
  EXPECT(verdict.differences[0].kind == cornice::Difference::Kind::wrong);
  EXPECT(verdict.differences[0].expected == "4" && verdict.differences[0].given == "3");
  EXPECT(!verdict.mistakes.empty() && !verdict.mistakes[0].title.empty());

  const auto made = cornice::generate(
      {.rules = cornice::Rules::curling, .width = 6, .height = 6, .seed = 7, .throws = 4, .unique = true});
  EXPECT(cornice::solve(*made)->shortest.count == 4);
  EXPECT(cornice::generate({.width = 9, .height = 9, .style = cornice::MazeStyle::rooms}));

  const cornice::Error error = cornice::read("3 1\n2 3 2\n0 0\n").error();
  EXPECT(error.board == 1 && error.line == 2 && error.column == 5);
  EXPECT(error.message().contains(error.cause));

  std::cout << maze.left->count << ' ' << maze.right->count << ' ' << maze.shortest.count << '\n';
}
