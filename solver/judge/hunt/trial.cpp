#include "judge/hunt/trial.hpp"

#include <algorithm>
#include <utility>

#include "board/squares.hpp"
#include "support/phrase.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(gaveWrongAnswer, "hunt-wrong-answer", "The program gave a wrong answer.");
CORNICE_PHRASE(gaveBadStatus, "hunt-exit-status", "The program failed with exit status {status}.");
CORNICE_PHRASE(hasCrashed, "hunt-crashed", "The program crashed.");
CORNICE_PHRASE(ranAway, "hunt-recursed-too-deep",
               "The program's recursion never ends, or goes far deeper than this board needs.");
CORNICE_PHRASE(ranOutOfTime, "hunt-timed-out",
               "The program timed out: it is in an endless loop, or far too slow.");
CORNICE_PHRASE(hasFlooded, "hunt-flooded", "The program flooded its output, and was stopped.");
CORNICE_PHRASE(ranOutOfMemory, "hunt-out-of-memory", "The program is over the memory limit.");
CORNICE_PHRASE(ranOutOfStack, "hunt-out-of-stack", "The program overflowed its stack.");
CORNICE_PHRASE(couldNotBeTried, "hunt-inconclusive",
               "This browser allows less recursion than a judge, and could not finish the run.");

/// A walk may make a call for its step, one for each way that it tries, and one of a helper.
constexpr int mostCallsForAStep = 6;
/// A search may make a call for each square, and one of a helper.
constexpr int mostCallsForASquare = 2;
/// For `main`, and for a loop over the boards that is written as recursion.
constexpr int mostCallsBesides = 2 * mostBoardsInAFile;

/// How deep a right program can go. A walk is as long as its count.
int mostCallsNeeded(const Trial& trial) {
  int most = 0;
  for (std::size_t at = 0; at < trial.puzzles.size(); ++at) {
    const int steps = std::ranges::max(countsIn(trial.expected[at]));
    const int squares = areaOf(trial.puzzles[at].board);
    most = std::max(most, mostCallsForAStep * steps + mostCallsForASquare * squares);
  }
  return most + mostCallsBesides;
}

}  // namespace

bool Trial::wellFormed() const {
  return run.finished() && std::ranges::all_of(differences, [](const Difference& difference) {
           return difference.kind == Difference::Kind::wrong;
         });
}

bool Trial::failedLike(const Trial& other) const {
  if (!failed()) return false;
  // Only a smaller board may show that the recursion which filled the stack has no end.
  if (run.ending == Ending::recursedTooDeep && other.run.ending == Ending::outOfStack) return true;
  return run.ending == other.run.ending && run.finished() == other.run.finished() &&
         spacing == other.spacing && (run.ending != Ending::crashed || run.line == other.run.line);
}

Message Trial::summary() const {
  switch (run.ending) {
    case Ending::crashed: return say(hasCrashed);
    case Ending::timedOut: return say(ranOutOfTime);
    case Ending::flooded: return say(hasFlooded);
    case Ending::outOfMemory: return say(ranOutOfMemory);
    case Ending::outOfStack: return say(ranOutOfStack);
    case Ending::recursedTooDeep: return say(ranAway);
    case Ending::inconclusive: return say(couldNotBeTried);
    case Ending::exited: break;
  }
  if (run.status != 0) return say(gaveBadStatus, run.status);
  return complaintAbout(spacing).value_or(say(gaveWrongAnswer));
}

const Board& Trial::likeliestCulprit() const {
  const Board* culprit = nullptr;
  for (const Difference& difference : differences) {
    if (difference.board > puzzles.size()) break;
    const Board& board = puzzles[difference.board - 1].board;
    if (culprit == nullptr || areaOf(board) < areaOf(*culprit)) culprit = &board;
    if (difference.kind != Difference::Kind::wrong) break;
  }
  return culprit != nullptr ? *culprit : puzzles.back().board;
}

Trial trialOf(const Contest& contest, Puzzles puzzles, Run run) {
  for (Puzzle& puzzle : puzzles) puzzle = contest.puzzleOf(std::move(puzzle.board));
  const Problem* problem = contest.problem.get();
  // Nothing can stop the searches.
  Answers expected =
      *(problem != nullptr ? rightAnswers(*problem, puzzles) : rightAnswers(puzzles));
  Comparison found = problem != nullptr ? compare(*problem, puzzles, expected, run.output)
                                        : Comparison{compare(expected, run.output), {}};
  Trial trial{std::move(puzzles), std::move(expected), std::move(run), std::move(found.differences),
              std::move(found.costs)};
  if (trial.passed()) {
    trial.spacing = problem != nullptr ? spacingOf(*problem, trial.expected, trial.run.output)
                                       : spacingOf(trial.expected, trial.run.output);
  }
  Ending& ending = trial.run.ending;
  const bool tooDeep = ending == Ending::inconclusive || ending == Ending::outOfStack;
  if (tooDeep && trial.run.depth > mostCallsNeeded(trial)) ending = Ending::recursedTooDeep;
  return trial;
}

int totalArea(const Puzzles& puzzles) {
  int area = 0;
  for (const Puzzle& puzzle : puzzles) area += areaOf(puzzle.board);
  return area;
}

}  // namespace cornice::judge
