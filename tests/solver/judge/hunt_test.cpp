#include "judge/hunt/hunt.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "board/squares.hpp"
#include "cornice.hpp"
#include "formats/source_code.hpp"
#include "judge/source.hpp"
#include "rule_sets/curling/contest/contest.hpp"
#include "rule_sets/maze/contest/contest.hpp"

using namespace cornice;
using namespace cornice::judge;

namespace {

/// What a program does with a board, given a run that has the right answers up to it.
using Quirk = std::function<void(const Board&, Run&)>;

struct Hunted {
  std::optional<Failure> failure;
  Rules rules;
  int passed = 0;
  int skipped = 0;
  double seconds = 0;
};

/// Of a program that solves `contest` but for its quirk, and hangs on any other input.
Hunted hunted(const Contest& contest, const Quirk& quirk, Hunt::Settings settings = {}) {
  settings.mostBoards = 600;
  Hunt hunt(settings);
  double seconds = 0;
  while (const std::optional<Request>& request = hunt.next()) {
    const auto reading = read(request->input);
    Run run{.seconds = 0.001};
    if (!reading || reading->puzzles[0].rules != contest.rules) run.ending = Ending::timedOut;
    for (std::size_t at = 0; run.finished() && at < reading->puzzles.size(); ++at) {
      const Puzzle& puzzle = reading->puzzles[at];
      run.output += rightAnswers({&puzzle, 1})->front() + '\n';
      quirk(puzzle.board, run);
    }
    if (run.seconds > request->timeLimit) run.ending = Ending::timedOut;
    if (run.ending == Ending::timedOut) run = {.ending = run.ending, .seconds = request->timeLimit};
    seconds += run.seconds;
    hunt.tell(run);
  }
  return {hunt.failure(), hunt.rules(), hunt.boardsPassed(), hunt.boardsSkipped(), seconds};
}

std::string cluesOf(const Hunted& hunt) {
  std::string text;
  for (const Message& clue : hunt.failure->clues) text += clue.english() + '\n';
  return text;
}

}  // namespace

TEST_CASE("a hunt finds out which problem a program solves, whatever its source suggests") {
  const Contest contest = GENERATE(maze::contest, curling::contest);
  const char* source = GENERATE("", "c == 'S' || c == '#'", "puts(\"-1\")");
  const Hunted hunt = hunted(contest, [](const Board&, Run&) {}, {.source = source});
  CHECK(hunt.rules == contest.rules);
  CHECK_FALSE(hunt.failure);
  CHECK(hunt.passed >= 600);
}

TEST_CASE("the source decides where no run does") {
  const Quirk crash = [](const Board&, Run& run) { run.ending = Ending::crashed; };
  CHECK(hunted(maze::contest, crash, {.source = "'S' 'E' -1"}).rules == Rules::maze);
  CHECK(hunted(curling::contest, crash, {.source = "-1"}).rules == Rules::curling);
}

TEST_CASE("an index out of bounds fails even with right output") {
  const Hunted hunt = hunted(maze::contest, [](const Board& board, Run& run) {
    if (board.height() < 33) return;
    run.ending = Ending::outOfBounds;
    run.line = 12;
    run.index = run.size = 32;
  });
  CHECK(hunt.failure->trial.summary().english() == "Line 12 uses index 32 of an array of size 32.");
  CHECK(hunt.failure->example.given == hunt.failure->example.expected);
  CHECK(areaOf(hunt.failure->trial.puzzles.at(0).board) == 3 * 33);
  CHECK(cluesOf(hunt).contains("only from 33 rows up"));
}

TEST_CASE("a limit of the runner skips its boards alone, unless no right program could meet it") {
  const auto tooDeepFrom = [](int squares) {
    return hunted(maze::contest, [=](const Board& board, Run& run) {
      if (areaOf(board) >= squares) run.ending = Ending::inconclusive;
    });
  };
  const Hunted limited = tooDeepFrom(900);
  CHECK_FALSE(limited.failure);
  CHECK(limited.skipped > 0);
  CHECK(limited.passed > 2 * limited.skipped);
  CHECK(tooDeepFrom(20).failure->trial.run.ending == Ending::recursedTooDeep);
}

TEST_CASE("a hang is shrunk and explained within a few time limits") {
  const Quirk hang = [](const Board& board, Run& run) {
    if (board.width() > board.height()) run.ending = Ending::timedOut;
  };
  const Hunted hunt = hunted(maze::contest, hang, {.rules = Rules::maze});
  // With the start and the goal on one side, no column of a 5 x 3 maze can go.
  CHECK(areaOf(hunt.failure->trial.puzzles.at(0).board) <= 5 * 3);
  CHECK(cluesOf(hunt).contains("width is greater than the height"));
  CHECK(hunt.seconds < 7);
}

TEST_CASE("a slow program is told from one that is stuck, and nothing is called left over") {
  const Quirk slow = [](const Board& board, Run& run) { run.seconds += areaOf(board) / 1000.0; };
  const Hunted hunt = hunted(maze::contest, slow, {.rules = Rules::maze});
  CHECK(totalArea(hunt.failure->trial.puzzles) >= 1500);
  REQUIRE(hunt.failure->clues.size() == 1);
  CHECK(hunt.failure->clues[0].code == "clue-slow");
  CHECK(hunt.seconds < 16);
}

TEST_CASE("failures that have nothing in common get no clue") {
  const Contest contest = GENERATE(maze::contest, curling::contest);
  const int percent = GENERATE(3, 15, 60);
  const int seed = GENERATE(1, 2, 3);
  const Quirk byLot = [&](const Board& board, Run& run) {
    std::uint64_t hash = seed;
    for (const Square square : squaresOf(board)) {
      const int cell =
          board.isWall(square) + 2 * (square == board.start) + 3 * (square == board.goal);
      hash = Random(hash + cell + square.x).next();
    }
    if (Random(hash).percent(percent)) run.ending = Ending::crashed;
  };
  CHECK(cluesOf(hunted(contest, byLot, {.rules = contest.rules})).empty());
}

TEST_CASE("output that changes from run to run is a clue") {
  int runs = 0;
  const Quirk garbage = [&](const Board&, Run& run) { run.output = std::to_string(99 + ++runs); };
  CHECK(hunted(curling::contest, garbage, {.rules = Rules::curling}).failure->clues.at(0).code ==
        "clue-unsteady");
}

TEST_CASE("output that is no answer, and a program that never finds a route, each get a clue") {
  const Hunt::Settings curlingOnly{.rules = Rules::curling};
  const Quirk chatty = [](const Board&, Run& run) { run.output += "done\n"; };
  CHECK(cluesOf(hunted(curling::contest, chatty, curlingOnly)).contains("is no answer"));
  const Quirk alwaysWrong = [](const Board&, Run& run) {
    run.output.replace(run.output.rfind('\n', run.output.size() - 2) + 1, std::string::npos,
                       "-1\n");
  };
  const std::string clues = cluesOf(hunted(curling::contest, alwaysWrong, curlingOnly));
  CHECK(clues.contains("-1 for every board"));
  CHECK_FALSE(clues.contains("missed the best route"));
}

TEST_CASE("an index of -1 is blamed on the bounds test, and on no direction") {
  const Quirk overTheTop = [](const Board& board, Run& run) {
    const bool goalStopsIt = board.goal.x == board.start.x && board.goal.y < board.start.y;
    if (goalStopsIt == (board.width() >= 5)) run = {.ending = Ending::outOfBounds, .index = -1};
  };
  const std::string clues =
      cluesOf(hunted(curling::contest, overTheTop, {.rules = Rules::curling}));
  CHECK(clues.contains("before its bounds are tested"));
  CHECK_FALSE(clues.contains("straight routes"));
}

TEST_CASE("source code is told from output, however wrong") {
  CHECK(looksLikeSource("#include <cstdio>\nint main() { return 0; }"));
  CHECK(looksLikeSource("main (){puts(\"1\");}"));
  CHECK_FALSE(looksLikeSource("a.cpp:3: int main(): Assertion `n > 0' failed."));
  CHECK_FALSE(looksLikeSource("{1, 2};\n-1\n"));
}
