// A problem's description; after a zero byte an input, and after another an output.

#include "cornice.hpp"
#include "judge/trials.hpp"
#include "problems/description.hpp"
#include "problems/proposal.hpp"
#include "properties.hpp"
#include "targets.hpp"

namespace cornice::fuzz {
namespace {

/// Larger boards take long, and show no more of the description.
constexpr int mostSideTried = 12;

std::string_view takePart(std::string_view& text) {
  const std::string_view part = text.substr(0, text.find('\0'));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

void tryBoards(const Problem& problem) {
  const judge::Contest contest = judge::contestOf(problem);
  if (contest.leastSide() > mostSideTried) return;
  Random random(1);
  const int side = std::min(contest.mostSide, mostSideTried);
  const judge::Puzzles puzzles{judge::trialPuzzle(contest, side, random)};
  expect(contest.allows(puzzles), "a trial board keeps the problem's promises");
  const Result<std::string> input = writeInput(problem, puzzles);
  expect(input && readInput(problem, *input), "a written input reads back");
  const Result<Verdict> verdict = check(problem, puzzles, *expectedOutput(problem, puzzles));
  expect(!verdict || verdict->differences.empty(), "a right output has no difference");
}

bool run(std::string_view text) {
  const std::string_view description = takePart(text);
  const std::string_view input = takePart(text);
  const Result<Problem> problem = problems::parseDescription(description);
  if (!problem) {
    expect(problem.error().line > 0 || problem.error().code == "problem-too-long",
           "a refusal has its line");
    problems::propose(input, text, {});
    return false;
  }
  tryBoards(*problem);
  // Curling can take long on any board.
  const auto puzzles = readInput(*problem, input);
  if (puzzles && problem->rules == Rules::terrain) {
    const auto verdict = check(*problem, *puzzles, text);
    expect(verdict || !verdict.error().code.empty(), "a refusal has its code");
  }
  return true;
}

Seeds seeds() {
  Seeds all;
  for (const std::string& name : problemNames()) {
    const Problem problem = *readProblem(name);
    const std::string output = *expectedOutput(problem, *readInput(problem, problem.sample));
    all.push_back(problem.text + '\0' + problem.sample + '\0' + output);
  }
  return all;
}

}  // namespace

const Target problemTarget{"problem", run, seeds};

}  // namespace cornice::fuzz
