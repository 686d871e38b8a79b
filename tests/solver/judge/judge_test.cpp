#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <map>
#include <set>

#include "board/squares.hpp"
#include "cornice.hpp"
#include "formats/judge/output.hpp"
#include "judge/catalogue.hpp"
#include "judge/diagnosis.hpp"
#include "judge/diagnostic.hpp"
#include "judge/shrink.hpp"
#include "judge/trials.hpp"
#include "rule_sets/curling/contest/contest.hpp"
#include "rule_sets/curling/contest/flaws.hpp"
#include "rule_sets/maze/contest/contest.hpp"
#include "rule_sets/maze/contest/flaws.hpp"
#include "support/boards.hpp"

using namespace cornice;
using namespace cornice::judge;
using Kind = Difference::Kind;
using Differences = std::vector<Difference>;
using test::drawing;
using test::drawn;

namespace {

std::string outputOf(FlawedSolver solver, const Puzzles& puzzles) {
  std::string output;
  for (const Puzzle& puzzle : puzzles) {
    output += judgeLine(solver.attempt(puzzle.board).solution) + '\n';
  }
  return output;
}

Puzzles trials(const Contest& contest, int count, int longestSide) {
  Random random(count);
  Puzzles puzzles(count);
  for (Puzzle& puzzle : puzzles) puzzle = trialPuzzle(contest, longestSide, random);
  return puzzles;
}

}  // namespace

TEST_CASE("a diagnosis gives its mistakes as messages too") {
  const Diagnosis diagnosis =
      diagnose(Puzzles{maze::contest.puzzleOf(drawn("#S#/#.#/#E#"))}, "2 2 2").value();
  REQUIRE(diagnosis.mistakes.size() == 1);
  const auto& [title, cause, fix] = diagnosis.mistakes[0];
  CHECK(title.code == "moves-counted-for-squares-title");
  CHECK(diagnosis.verdict.mistakes ==
        std::vector<Mistake>{{title.english(), cause.english(), fix.english()}});
}

TEST_CASE("white space and encodings are no difference") {
  using namespace std::string_view_literals;
  for (const std::string_view output :
       {"7 7 5\n3 3 3\n"sv, "样例输出\n７\u3000７\u2009５\u200B\n3 3 3\n"sv, "7\n7\n5 3\t3 3"sv,
        "\uFEFF 7 7 5 \r\n\r\n3\u00A03 3\r\n\x1a"sv,
        "\xff\xfe\x37\0 \0\x37\0 \0\x35\0\n\0\x33\0 \0\x33\0 \0\x33\0"sv}) {
    CHECK(compare({"7 7 5", "3 3 3"}, output).empty());
  }
}

TEST_CASE("each kind of difference is named") {
  const Answers expected{"7 7 5", "3 3 3"};
  CHECK(compare(expected, "7 7 5 3 4 3") == Differences{{2, Kind::wrong, "3 3 3", "3 4 3"}});
  CHECK(compare(expected, "7 7 5\n") == Differences{{2, Kind::missing, "3 3 3", ""}});
  CHECK(compare(expected, "7 7\n3 3 3") == Differences{{1, Kind::missing, "7 7 5", "7 7"}});
  CHECK(compare(expected, "7 7 5 1\n3 3 3") == Differences{{1, Kind::extra, "7 7 5", "7 7 5 1"}});
  CHECK(compare(expected, "7 7 5\n3 3 3\n0\n") == Differences{{3, Kind::extra, "", "0"}});
  CHECK(compare({"-1"}, "Sample Output\n－１").empty());
  CHECK_FALSE(compare({"4"}, "Output\n4").empty());
  CHECK(compare({"4"}, "Case 1: 4") == Differences{{1, Kind::notANumber, "4", "Case 1: 4"}});
  CHECK(compare({"4"}, "\x1b[2J\xc3")[0].given == "\uFFFD[2J\uFFFD");
  CHECK(compare({"4"}, std::string(99, '4'))[0].given == std::string(40, '4') + "…");
}

TEST_CASE("a contest allows only its own boards") {
  CHECK(maze::contest.allows(drawn("#S#/E.#/###")));
  for (const auto* rows :
       {"#SE#/#..#/####", "S##/#.E/###", "#S#/..E/###", "#S#/###/#E#", "#S##/#.E#/####", "S.E"}) {
    CHECK_FALSE(maze::contest.allows(drawn(rows)));
  }
  CHECK(curling::contest.allows(Board(20, 20)));
  CHECK_FALSE(curling::contest.allows(Board(21, 20)));
  CHECK_FALSE(curling::contest.allows(Board(1, 2)));
}

TEST_CASE("with no flaw the solvers print the right answers") {
  const Contest contest = GENERATE(maze::contest, curling::contest);
  const Puzzles puzzles = trials(contest, 500, 12);
  CHECK(check(puzzles, outputOf(contest.flawless(), puzzles))->differences.empty());
}

TEST_CASE("the diagnostic input tells every family from every other") {
  const Contest contest = GENERATE(maze::contest, curling::contest);
  const Puzzles puzzles = diagnosticInput(contest);
  REQUIRE(puzzles.size() <= mostBoardsInAFile);
  for (const Puzzle& puzzle : puzzles) REQUIRE(contest.allows(puzzle.board));

  std::map<std::string, std::string> printers{{outputOf(contest.flawless(), puzzles), "right"}};
  for (const Family& family : catalogueOf(contest.rules)) {
    const Mistake mistake = family.mistake();
    for (const FlawedSolver& solver : family.solvers) {
      const std::string title = solver.harmlessInContest ? "right" : mistake.title;
      CHECK(printers.emplace(outputOf(solver, puzzles), title).first->second == title);
    }
  }
}

TEST_CASE("each mistake is named, with a small board that shows it") {
  const Contest contest = GENERATE(maze::contest, curling::contest);
  const Puzzles puzzles = diagnosticInput(contest);
  for (const Family& family : catalogueOf(contest.rules)) {
    const Mistake mistake = family.mistake();
    CAPTURE(mistake.title);
    const auto [verdict, example, messages, complaint] =
        *diagnose(puzzles, outputOf(family.solvers[0], puzzles));
    CHECK(verdict.mistakes == std::vector{mistake});
    CHECK(example->puzzles.size() == 1 + family.solvers[0].remembers);
    CHECK(areaOf(example->puzzles.back().board) <= 49);
    CHECK(example->expected != example->given);
  }
}

TEST_CASE("a check can be stopped between boards, and while it looks for the mistake") {
  const Puzzles puzzles(2, curling::contest.puzzleOf(drawn("213")));
  const auto stoppedAfter = [&](int reports) {
    const Effort effort{.keepGoing = [&](const Progress&) { return reports-- > 0; }};
    return check(puzzles, "2 2", effort).error();
  };
  CHECK(stoppedAfter(1).board == 2);
  CHECK(stoppedAfter(1).gaveUp);
  CHECK(stoppedAfter(2).cause.contains("mistake"));
}

TEST_CASE("a mistake that explains only part of the output is not named") {
  const Puzzles puzzles{curling::contest.puzzleOf(drawn("2011111111113")),
                        curling::contest.puzzleOf(drawn("23"))};
  CHECK(check(puzzles, "11 1")->mistakes.size() == 2);
  CHECK(check(puzzles, "-1 1")->mistakes.empty());
  CHECK(check(puzzles, "11")->mistakes.empty());
  const auto [verdict, example, messages, complaint] = *diagnose(puzzles, "11 7");
  CHECK(verdict.mistakes.empty());
  CHECK(example->puzzles == Puzzles{puzzles[1]});
}

TEST_CASE("trial mazes are legal, and reach the extremes") {
  std::set<std::pair<int, int>> sides;
  int longestWalk = 0;
  int longestRoute = 0;
  for (const Puzzle& puzzle : trials(maze::contest, 1500, 40)) {
    const Board& board = puzzle.board;
    REQUIRE(maze::contest.allows(board));
    const auto sideOf = [&](Square at) {
      return at.x == 0 ? 0 : at.y == 0 ? 1 : at.x == board.width() - 1 ? 2 : 3;
    };
    sides.emplace(sideOf(board.start), sideOf(board.goal));
    const Solution solution = *solve(puzzle);
    longestWalk = std::max(longestWalk, solution.left->count);
    longestRoute = std::max(longestRoute, solution.shortest.count);
  }
  CHECK(sides.size() == 16);
  CHECK(longestWalk > 1900);
  CHECK(longestRoute > 700);
}

TEST_CASE("trial rinks are legal, and reach the extremes") {
  std::set<int> answers;
  bool oneRow = false;
  int longestSlide = 0;
  for (Puzzle& puzzle : trials(curling::contest, 500, 20)) {
    REQUIRE(curling::contest.allows(puzzle.board));
    oneRow |= puzzle.board.height() == 1;
    puzzle.maxThrows = 12;
    const Route route = solve(puzzle)->shortest;
    answers.insert(route.count);
    for (const PlayedStep& step : replay(puzzle, route.moves)) {
      longestSlide = std::max(longestSlide, std::abs(step.to.x - step.from.x));
    }
  }
  CHECK(answers.size() == 13);
  CHECK(oneRow);
  CHECK(longestSlide == 19);
}

TEST_CASE("shrinking keeps boards legal, and ends where no step still fails") {
  const Contest contest = GENERATE(maze::contest, curling::contest);
  const auto hasWallInside = [&](const Puzzle& puzzle) {
    return std::ranges::any_of(squaresOf(puzzle.board, contest.border),
                               [&](Square square) { return puzzle.board.isWall(square); });
  };
  const Puzzles smallest = shrink(trials(contest, 30, 20), [&](const Puzzles& puzzles) {
    for (const Puzzle& puzzle : puzzles) REQUIRE(contest.allows(puzzle.board));
    return std::ranges::count_if(puzzles, hasWallInside) >= 2;
  });
  REQUIRE(smallest.size() == 2);
  for (const Puzzle& puzzle : smallest) {
    CAPTURE(drawing(puzzle.board));
    CHECK(areaOf(puzzle.board) <= (contest.rules == Rules::maze ? 20 : 4));
  }
}
