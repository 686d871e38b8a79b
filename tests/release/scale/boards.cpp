// Usage: scale_boards FAMILY COUNT SAMPLE
//
// Holds the solvers against their plain twins on COUNT seeded boards of a family. Prints a line of
// JSON with what it met, and then every SAMPLE-th board as `text`. A difference ends the run.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>

#include "agreement.hpp"
#include "board/limits.hpp"
#include "board/scatter.hpp"
#include "generate/styles.hpp"
#include "judge/trials.hpp"
#include "rule_sets/curling/contest/contest.hpp"
#include "rule_sets/maze/contest/contest.hpp"
#include "rule_sets/maze/generator/generator.hpp"
#include "rules/registry.hpp"

namespace cornice::test {
namespace {

/// Past this many positions, the curling search uses its memo and its beam.
constexpr int hardPositions = 4000;

/// Small, or with a side near the size of a word or two.
Board anyShape(Rules rules, Random& random) {
  const auto side = [&](int longPercent) {
    if (!random.percent(longPercent)) return random.between(1, random.percent(70) ? 9 : 24);
    const int word = random.pick(std::array{32, 64, 128});
    const int most = ruleSetOf(rules).maxSide;
    return std::min(std::min(word, most) + random.between(-2, 2), most);
  };
  const int width = side(30);
  const int height = std::max(side(12), width == 1 ? 2 : 1);
  const int percent = random.between(0, random.percent(75) ? 45 : 100);
  return scatteredBoard(width, height, percent, random);
}

Puzzle rinkOf(Board board, Random& random) {
  Puzzle puzzle{.rules = Rules::curling, .board = std::move(board)};
  if (random.percent(70)) puzzle.maxThrows = random.percent(50) ? 10 : random.between(1, 20);
  return puzzle;
}

Board changed(Board board, Random& random) {
  for (int changes = random.between(1, 3); changes > 0; --changes) {
    const Square square = randomSquare(board, random);
    if (square == board.start || square == board.goal) continue;
    board.setWall(square, board.isOpen(square));
    if (board.isOpen(square) && random.percent(15)) {
      (random.percent(50) ? board.start : board.goal) = square;
    }
  }
  return board;
}

class Run {
 public:
  Random random{3009};

  Run(int count, int sample) : count_(count), sample_(sample) {}

  bool done() const { return boards_ == count_; }

  Comparison compare(const Puzzle& puzzle, std::int64_t plainThrows = 0) {
    const Comparison found = compareSolvers(puzzle, plainThrows);
    if (!found.fault.empty()) {
      std::cerr << "A difference in " << found.fault << ":\n" << textOf(puzzle);
      std::exit(1);
    }
    // With no limit, a board that the plain search could not settle may take for ever.
    if (boards_++ % sample_ == 0) {
      Puzzle sampled = puzzle;
      if (!found.settled) sampled.maxThrows = puzzle.maxThrows.value_or(contestThrowLimit);
      samples_ += textOf(sampled);
    }
    settled_ += found.settled;
    solved_ += found.answer > 0;
    pastTen_ += found.answer > contestThrowLimit;
    hard_ += found.settled && found.positions > hardPositions;
    longest_ = std::max(longest_, found.answer);
    return found;
  }

  /// Random boards have short answers. This keeps each change that `merit` likes no less, so it
  /// also homes in on any board for which the tuned search overestimates.
  void climb(Board board, int steps, std::int64_t plainThrows, auto merit) {
    for (std::int64_t best = 0; steps > 0 && !done(); --steps) {
      const Puzzle next = rinkOf(changed(board, random), random);
      const Comparison found = compare(next, plainThrows);
      if (!found.settled || std::cmp_less(std::invoke(merit, found), best)) continue;
      best = std::invoke(merit, found);
      board = next.board;
    }
  }

  void print() const {
    std::cout << R"({"boards":)" << boards_ << R"(,"settled":)" << settled_ << R"(,"solved":)"
              << solved_ << R"(,"pastTen":)" << pastTen_ << R"(,"hard":)" << hard_
              << R"(,"longest":)" << longest_ << "}\n"
              << samples_;
  }

 private:
  static std::string textOf(const Puzzle& puzzle) {
    return write({&puzzle, 1}, Format::text).value();
  }

  int count_;
  int sample_;
  int boards_ = 0;
  int settled_ = 0;
  int solved_ = 0;
  int pastTen_ = 0;
  int hard_ = 0;
  int longest_ = 0;
  std::string samples_;
};

void scatteredMaze(Run& run) { run.compare({Rules::maze, anyShape(Rules::maze, run.random)}); }

void madeMaze(Run& run) {
  Random& random = run.random;
  if (random.percent(50)) {
    run.compare(judge::trialPuzzle(maze::contest, random.between(3, 40), random));
    return;
  }
  const Board shape = anyShape(Rules::maze, random);
  const GenerateOptions options{.width = std::max(shape.width(), 3),
                                .height = std::max(shape.height(), 3),
                                .style = random.pick(mazeStyles)};
  run.compare({Rules::maze, changed(maze::generator.board(options, random, {}).value(), random)});
}

void scatteredIce(Run& run) { run.compare({Rules::ice, anyShape(Rules::ice, run.random)}); }

void scatteredRink(Run& run) {
  run.compare(rinkOf(anyShape(Rules::curling, run.random), run.random), 4000);
}

void trialRink(Run& run) {
  const int side = run.random.between(2, 20);
  run.compare(judge::trialPuzzle(curling::contest, side, run.random), 200'000);
}

void longRink(Run& run) {
  run.climb(anyShape(Rules::curling, run.random), 300, 10'000, &Comparison::answer);
}

void hardRink(Run& run) {
  const int width = run.random.between(5, 12);
  const int height = run.random.between(4, 9);
  run.climb(scatteredBoard(width, height, 50, run.random), 300, 1'000'000, &Comparison::positions);
}

void generatedRink(Run& run) {
  const GenerateOptions options{.rules = Rules::curling,
                                .width = run.random.between(8, 34),
                                .height = run.random.between(8, 34),
                                .seed = static_cast<std::uint32_t>(run.random.next()),
                                .throws = run.random.between(11, 18)};
  const Result<Puzzle> puzzle = generate(options);
  if (!puzzle) return;
  run.compare(*puzzle, 20'000'000);
  run.climb(puzzle->board, 99, 1'000'000, &Comparison::answer);
}

}  // namespace
}  // namespace cornice::test

int main(int count, char** arguments) try {
  using namespace cornice::test;
  const std::map<std::string, void (*)(Run&)> families{
      {"scattered mazes", scatteredMaze}, {"made mazes", madeMaze},
      {"scattered ice", scatteredIce},    {"scattered rinks", scatteredRink},
      {"trial rinks", trialRink},         {"long rinks", longRink},
      {"hard rinks", hardRink},           {"generated rinks", generatedRink}};
  if (count != 4) return 2;
  Run run(std::stoi(arguments[2]), std::stoi(arguments[3]));
  while (!run.done()) families.at(arguments[1])(run);
  run.print();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
