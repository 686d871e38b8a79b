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
  bool unrecognised = false;
};

/// Of a program that solves `contest` but for its quirk, and hangs on any other input. The
/// machine pauses during the run of that number.
Hunted hunted(const Contest& contest, const Quirk& quirk, Hunt::Settings settings = {},
              int paused = -1) {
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
    if (run.seconds > request->timeLimit || paused-- == 0) run.ending = Ending::timedOut;
    if (run.ending == Ending::timedOut) run = {.ending = run.ending, .seconds = request->timeLimit};
    seconds += run.seconds;
    hunt.tell(run);
  }
  return {hunt.failure(),       hunt.rules(), hunt.boardsPassed(),
          hunt.boardsSkipped(), seconds,      hunt.unrecognised().has_value()};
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
  const Hunted maze = hunted(maze::contest, crash, {.source = "c == \"S\" or c == 'E': -1"});
  CHECK((maze.failure && maze.rules == Rules::maze));
  const Hunted curling = hunted(curling::contest, crash, {.source = "a == 2, a != 3, -1"});
  CHECK((curling.failure && curling.rules == Rules::curling));
  CHECK(hunted(curling::contest, crash, {.source = "a == 20, i <= 3, -1"}).unrecognised);
}

TEST_CASE("a program for some other problem is not blamed") {
  const Contest contest = GENERATE(maze::contest, curling::contest);
  const char* source = GENERATE("", "c == '#'", "c == 'S' || c == 'E'");
  const std::string answer = GENERATE("-1\n", "No\n");
  const Quirk other = [&](const Board&, Run& run) {
    run.output.replace(run.output.rfind('\n', run.output.size() - 2) + 1, std::string::npos,
                       answer);
  };
  const Hunted hunt = hunted(contest, other, {.source = source});
  // One that reads the symbols of the maze, and hangs on it, is an attempt at the maze.
  const bool isAttempt = contest.rules == Rules::curling && std::string_view(source).contains('S');
  CHECK(hunt.unrecognised == !isAttempt);
  CHECK(hunt.failure.has_value() == isAttempt);
}

TEST_CASE("a limit of the runner skips its boards alone, unless no right program could meet it") {
  const auto stoppedAt = [](int depth) {
    return hunted(maze::contest, [=](const Board& board, Run& run) {
      if (areaOf(board) >= 900) run = {.ending = Ending::inconclusive, .depth = depth};
    });
  };
  const Hunted limited = stoppedAt(1500);
  CHECK_FALSE(limited.failure);
  CHECK(limited.skipped > 0);
  CHECK(limited.passed > 2 * limited.skipped);
  CHECK(stoppedAt(7000).failure->trial.run.ending == Ending::recursedTooDeep);
}

TEST_CASE("a pause at any one run does not fail a right program") {
  const int paused = GENERATE(0, 1, 2, 3, 4, 6);
  const Hunted hunt = hunted(maze::contest, [](const Board&, Run&) {}, {}, paused);
  CHECK_FALSE(hunt.failure);
  CHECK_FALSE(hunt.unrecognised);
  CHECK(hunt.passed >= 600);
}

TEST_CASE("however slow the runs, the largest boards are tried and a failure is shrunk") {
  const Quirk slow = [](const Board& board, Run& run) {
    run.overhead = 5;
    if (board.width() > 36) run.output += "1\n";
  };
  const Hunted hunt = hunted(maze::contest, slow, {.rules = Rules::maze, .duration = 1});
  REQUIRE(hunt.failure);
  REQUIRE(hunt.failure->trial.puzzles.size() == 1);
  CHECK(areaOf(hunt.failure->trial.puzzles[0].board) < 40 * 20);
}

TEST_CASE("the boards that failed before are tried first") {
  Random random(7);
  const Board board = maze::contest.trialBoard(23, 17, random);
  const Quirk onlyThere = [&](const Board& given, Run& run) {
    if (given == board) run.ending = Ending::crashed;
  };
  CHECK_FALSE(hunted(maze::contest, onlyThere).failure);
  const Puzzles first{maze::contest.puzzleOf(board)};
  CHECK(hunted(maze::contest, onlyThere, {.first = first}).failure->trial.puzzles == first);
  CHECK_FALSE(hunted(curling::contest, onlyThere, {.first = first}).failure);
}

TEST_CASE("right numbers on the wrong lines are a verdict of their own") {
  const auto endedBy = [](const char* end) {
    return hunted(curling::contest, [=](const Board&, Run& run) {
      run.output.replace(run.output.size() - 1, 1, end);
    });
  };
  const Hunted joined = endedBy(" ");
  CHECK(joined.failure->trial.summary().code == "spacing-wrong-lines");
  CHECK(joined.failure->trial.puzzles.size() == 2);
  CHECK(joined.failure->mistakes.empty());
  CHECK(endedBy("\n\n").failure->trial.summary().code == "spacing-extra-space");
  CHECK_FALSE(endedBy(" \t\r\n").failure);
}

TEST_CASE("a console's closing lines change nothing in a pasted output") {
  const Puzzles puzzles = read("2 1\n3 2\n3 1\n2 1 3\n0 0\n")->puzzles;
  const std::string closing = GENERATE(
      "\nPress any key to continue . . .", "请按任意键继续. . .\r\n",
      "\n\n--------------------------------\nProcess exited after 0.1 seconds with return value "
      "0\n",
      "\n\nProcess returned 0 (0x0)   execution time : 0.015 s\nPress any key to continue.\n",
      "\nC:\\1\\a.exe (process 12) exited with code 0.\nTo automatically close the console\n");
  CHECK(check(puzzles, "1\n-1" + closing)->differences.empty());
  CHECK(check(puzzles, "1\n2" + closing)->differences.at(0).given == "2");
  CHECK_FALSE(diagnose(puzzles, "1\n\n -1" + closing)->complaint);
  CHECK(diagnose(puzzles, "1 -1" + closing)->complaint);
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
  CHECK(hunt.failure->example.puzzles.size() == 1);
  CHECK(hunt.seconds < 20);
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
  CHECK(clues.contains("no route on any board"));
  CHECK_FALSE(clues.contains("missed the best route"));
}

TEST_CASE("a crash past the top edge is blamed on no direction") {
  const Quirk overTheTop = [](const Board& board, Run& run) {
    const bool goalStopsIt = board.goal.x == board.start.x && board.goal.y < board.start.y;
    if (goalStopsIt == (board.width() >= 5)) run = {.ending = Ending::crashed};
  };
  const Hunted hunt = hunted(curling::contest, overTheTop, {.rules = Rules::curling});
  CHECK_FALSE(cluesOf(hunt).contains("straight routes"));
}

TEST_CASE("source code is told from output, however wrong") {
  CHECK(looksLikeSource("#include <cstdio>\nint main() { return 0; }"));
  CHECK(looksLikeSource("main (){puts(\"1\");}"));
  CHECK_FALSE(looksLikeSource("a.cpp:3: int main(): Assertion `n > 0' failed."));
  CHECK(looksLikeSource("n = int(input())\nprint(n)\n"));
  CHECK_FALSE(looksLikeSource("Traceback:\n  print(int(input()))\nEOFError\n"));
  CHECK_FALSE(looksLikeSource("{1, 2};\n-1\n"));
}
