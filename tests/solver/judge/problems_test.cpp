#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "cornice.hpp"
#include "judge/shrink.hpp"
#include "judge/trials.hpp"

using namespace cornice;

TEST_CASE("a problem's trial boards keep its promises, read back and are answered, also shrunk") {
  const std::string name = GENERATE(from_range(problemNames()));
  CAPTURE(name);
  const Problem problem = *readProblem(name);
  const judge::Contest contest = judge::contestOf(problem);
  Random random(1);
  int withoutRoute = 0;
  for (int round = 0; round < 60; ++round) {
    const int side = std::clamp(1 + round / 4, contest.leastSide(), contest.mostSide);
    judge::Shrinker shrinker(contest, {judge::trialPuzzle(contest, side, random)});
    if (round % 2 == 1 && shrinker.next() != nullptr) shrinker.adopt();
    const judge::Puzzles& puzzles = shrinker.smallest();
    REQUIRE(contest.allows(puzzles));
    const std::string output = *expectedOutput(problem, puzzles);
    const auto again = readInput(problem, *writeInput(problem, puzzles));
    REQUIRE(again);
    CHECK(expectedOutput(problem, *again) == output);
    CHECK(check(problem, puzzles, output)->differences.empty());
    withoutRoute += solve(puzzles[0])->shortest.outcome != Outcome::solved;
  }
  CHECK((withoutRoute > 0) == (problem.noRoute && problem.rules != Rules::maze));
}
