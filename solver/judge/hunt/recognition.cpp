#include "judge/hunt/recognition.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "formats/scanning/lines.hpp"
#include "judge/source.hpp"
#include "problems/description.hpp"
#include "problems/input.hpp"
#include "rules/registry.hpp"

namespace cornice::judge {
namespace {

constexpr int boardsInASample = 12;
/// Square, so that it does not matter which side a program reads first.
constexpr int sideOfASample = 5;
/// A program mostly hangs on another problem's input, so the first round gets little of the limit.
constexpr double shareOfLimitAtFirst = 1.0 / 12;
/// A program for a like problem may get one sample right by chance, but not these too.
constexpr int filesAfterASample = 6;

Puzzles sampleOf(const Contest& contest) {
  Random random(1);
  Puzzles puzzles(boardsInASample);
  for (Puzzle& puzzle : puzzles) {
    puzzle = contest.puzzleOf(contest.trialBoard(sideOfASample, sideOfASample, random));
  }
  return puzzles;
}

int countsOnALine(const Trial& trial) { return countsIn(trial.expected[0]).size(); }

/// Many programs print one number for each board, so that shape alone tells nothing.
bool answersTheSample(const Trial& trial) {
  if (!trial.wellFormed()) return false;
  if (countsOnALine(trial) > 1) return true;
  std::multiset<std::string> right(trial.expected.begin(), trial.expected.end());
  for (const Difference& wrong : trial.differences) right.erase(right.find(wrong.expected));
  return 2 * right.size() >= trial.expected.size() && *right.begin() != *right.rbegin();
}

int numbersIn(std::string_view text) {
  int count = 0;
  bool inNumber = false;
  for (const char character : text) {
    const bool isDigit = character >= '0' && character <= '9';
    count += isDigit && !inNumber;
    inNumber = isDigit;
  }
  return count;
}

/// No line could be an answer. One that was stopped may only have been printing its progress.
bool printsSomethingElse(const Trial& trial) {
  Lines lines(trial.run.output);
  if (lines.atEnd()) return false;
  const int due = trial.run.finished() ? countsOnALine(trial) : 1;
  while (!lines.atEnd()) {
    if (numbersIn(lines.take().text) >= due) return false;
  }
  return true;
}

}  // namespace

Task recogniseContest(Examiner& examiner, std::string_view source,
                      std::optional<Trial>& unrecognised) {
  const SourceText text(source);
  std::vector<Contest> contests;
  for (const RuleSet& ruleSet : ruleSets()) {
    if (ruleSet.contest == nullptr) continue;
    const bool likely = ruleSet.contest->resembles(text);
    contests.insert(likely ? contests.begin() : contests.end(), *ruleSet.contest);
  }

  for (const double share : {shareOfLimitAtFirst, 1.0}) {
    std::vector<Trial> trials;
    for (const Contest& contest : contests) {
      examiner.contest = contest;
      const Puzzles sample = sampleOf(contest);
      co_await examiner.tryOn(sample, share * examiner.fullLimit(sample));
      if (answersTheSample(examiner.last())) co_return;
      trials.push_back(examiner.last());
    }
    // A program that is too broken to show what it is for is taken at its word.
    examiner.contest = contests.front();
    if (examiner.contest.resembles(text) && !printsSomethingElse(trials.front())) co_return;
    if (share < 1 && std::ranges::any_of(trials, &Trial::timedOut)) continue;
    unrecognised = trials.front();
    co_return;
  }
}

Task proposeProblems(Examiner& examiner, std::vector<std::string>& names) {
  const Contest before = examiner.contest;
  const double limit = shareOfLimitAtFirst * examiner.fullLimit(sampleOf(before));
  std::vector<std::string> doubtful;
  for (const problems::Shipped& shipped : problems::shippedProblems()) {
    const Problem problem = *problems::parseDescription(shipped.text);
    examiner.contest = contestOf(problem);
    if (!examiner.contest.problem) continue;
    Puzzles puzzles = *problems::readBoards(problem, problem.sample);
    int passed = 0;
    for (; passed <= filesAfterASample; ++passed) {
      co_await examiner.tryOn(puzzles, limit);
      if (!examiner.last().passed()) break;
      puzzles = examiner.trialPuzzles(boardsInASample, sideOfASample);
    }
    if (passed > 0) (passed > filesAfterASample ? names : doubtful).emplace_back(shipped.name);
  }
  names.insert(names.end(), doubtful.begin(), doubtful.end());
  examiner.contest = before;
}

}  // namespace cornice::judge
