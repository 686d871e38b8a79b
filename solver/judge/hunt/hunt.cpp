#include "judge/hunt/hunt.hpp"

#include <algorithm>

#include "board/squares.hpp"
#include "judge/catalogue.hpp"
#include "judge/described/common_mistakes.hpp"
#include "judge/diagnostic.hpp"
#include "judge/hunt/clues.hpp"
#include "judge/hunt/recognition.hpp"
#include "judge/hunt/reduction.hpp"
#include "problems/description.hpp"
#include "problems/trial_boards.hpp"
#include "rules/registry.hpp"
#include "support/words.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(slowNotStuck, "clue-slow",
               "It is slow, not stuck: it finished a smaller input, but took long. Look for a "
               "search that repeats its work, or goes on when it can no longer do better.");

/// The diagnostic input is quick for any program, so a hang is suspected early. It is then
/// confirmed under the full limit.
constexpr double shareOfLimitForDiagnostic = 1.0 / 6;
/// After a run that takes this much of the limit, a file gets half as many boards.
constexpr double shareOfLimitThatIsSlow = 1.0 / 8;
/// Two still show what is left over from one board for the next.
constexpr int leastBoardsInAFile = 2;
constexpr int boardsAddedAfterAQuickRun = 2;
/// The largest size is reached by this share of the search, even if others have to be skipped.
constexpr double shareThatReachesLargest = 2.0 / 3;
/// A size is left once it has had this many boards.
constexpr int leastBoardsAtASide = 24;
/// However long they take.
constexpr int leastFilesAtLargest = 3;
/// Once every size has had its turn, this many in a hundred files are of the largest.
constexpr int percentAtLargest = 50;

/// An inconclusive run can be slow, so after this long a file is given up whole.
constexpr double durationsToHalve = 2;

constexpr double durationsToShrink = 2;
constexpr double leastSecondsToShrink = 4;
/// A program that is slow to start gets this many runs more than the budget would hold.
constexpr int startsAllowedFor = 20;
/// A common mistake is named only if it accounts for the program on this many files.
constexpr int filesOfEvidence = 20;
constexpr int boardsOfEvidence = 4;
constexpr int sideOfEvidence = 9;
/// Of the seconds to shrink.
constexpr double shareForClues = 1.0 / 4;

Puzzles smallestInput(const Contest& contest) {
  Random random(1);
  return {contest.puzzleOf(contest.boardOfSize(contest.leastWidth, contest.leastHeight, random))};
}

/// Of the full size. If it can be, it is open from end to end, which fills any queue.
Puzzle largestPuzzle(Examiner& examiner) {
  const Contest& contest = examiner.contest;
  if (!contest.problem)
    return contest.puzzleOf(
        contest.boardOfSize(contest.mostSide, contest.mostSide, examiner.random));
  return contest.puzzleOf(problems::openField(*contest.problem, examiner.random));
}

bool isWrongCost(const Costs& costs) { return costs.given != costs.right; }

Example lastBoardOf(const Trial& trial) {
  const std::string expected = onOneLine(trial.expected.back());
  Example example{trial.puzzles, expected, expected};
  for (const Difference& difference : trial.differences) {
    if (difference.board == trial.puzzles.size()) example.given = difference.given;
    if (difference.board > trial.puzzles.size()) example.given += ' ' + difference.given;
  }
  return example;
}

Catalogue thoseThatExplain(Catalogue mistakes, const Trial& trial) {
  if (!trial.run.finished() || trial.spacing != Spacing::right) return {};
  return *explanations(std::move(mistakes), trial.puzzles, trial.expected, trial.differences);
}

}  // namespace

Hunt::Hunt(const Settings& settings)
    : settings_(settings),
      examiner_(settings.seed,
                {settings.timeLimit, std::min(settings.boardLimit, settings.timeLimit)}),
      task_(run()) {}

Task Hunt::run() {
  if (settings_.problem) {
    examiner_.contest = contestOf(*settings_.problem);
  } else if (settings_.rules) {
    examiner_.contest = *contestOf(*settings_.rules);
  } else {
    co_await recogniseContest(examiner_, settings_.source, unrecognised_);
  }
  if (unrecognised_) {
    co_await proposeProblems(examiner_, proposals_);
    co_return;
  }
  co_await start();

  examiner_.stage = Stage::searching;
  if (!smallest_) co_await search();
  if (!smallest_) co_return;

  examiner_.stage = Stage::shrinking;
  // A time-out was shrunk as it was confirmed.
  if (!smallest_->timedOut()) {
    const double seconds = secondsToShrink() + startsAllowedFor * startingTime();
    co_await reduceFailure(examiner_, *smallest_, seconds);
  }

  examiner_.stage = Stage::experimenting;
  co_await experiment();
}

std::string Hunt::problemText() const {
  if (examiner_.contest.problem) return examiner_.contest.problem->text;
  for (const problems::Shipped& shipped : problems::shippedProblems()) {
    if (shipped.text.contains(words("\nrules: ", ruleSetOf(rules()).name)))
      return std::string(shipped.text);
  }
  return {};
}

double Hunt::secondsToShrink() const {
  return std::max(durationsToShrink * settings_.duration, leastSecondsToShrink);
}

double Hunt::diagnosticLimit() const {
  return shareOfLimitForDiagnostic * settings_.timeLimit + startingTime();
}

Task Hunt::start() {
  const Puzzles smallest = smallestInput(examiner_.contest);
  // With no start to wait for, a hang is suspected early here too.
  const double share = settings_.longestStart > 0 ? 1 : shareOfLimitForDiagnostic;
  const double limit = share * examiner_.fullLimit(smallest) + settings_.longestStart;
  co_await examiner_.tryOn(smallest, limit);
  // A wrong answer waits for the diagnostic input, which tells more.
  if (!examiner_.last().run.finished()) co_await record();
}

Task Hunt::searchIn(Puzzles puzzles) {
  co_await examiner_.tryOn(puzzles);
  co_await record();
}

Task Hunt::record() {
  const Trial asFirstSeen = examiner_.last();
  Trial trial = asFirstSeen;
  if (trial.timedOut()) co_await examineTimeOut(examiner_, trial, slow_);
  if (trial.run.ending == Ending::inconclusive) {
    co_await searchInHalves(trial.puzzles);
    co_return;
  }
  const int count = asFirstSeen.puzzles.size();
  boardsTried_ += count;
  if (trial.passed()) {
    boardsPassed_ += count;
    co_return;
  }
  firstFailure_ = trial.timedOut() ? asFirstSeen : trial;
  smallest_ = std::move(trial);
}

Task Hunt::searchInHalves(Puzzles puzzles) {
  if (puzzles.size() == 1 || examiner_.spent() > durationsToHalve * settings_.duration) {
    boardsSkipped_ += static_cast<int>(puzzles.size());
    const Board& board = examiner_.last().likeliestCulprit();
    if (!smallestSkipped_ || areaOf(board) < areaOf(smallestSkipped_->board)) {
      smallestSkipped_ = examiner_.contest.puzzleOf(board);
    }
    co_return;
  }
  const auto middle = puzzles.begin() + puzzles.size() / 2;
  const Puzzles later(middle, puzzles.end());
  puzzles.erase(middle, puzzles.end());
  co_await searchIn(puzzles);
  if (!smallest_) co_await searchIn(later);
}

Task Hunt::search() {
  const Contest& contest = examiner_.contest;
  if (!settings_.first.empty() && contest.allows(settings_.first)) {
    co_await searchIn(settings_.first);
  }
  if (contest.problem) {
    co_await searchSeededBoards();
    co_return;
  }
  // A wrong answer on those boards still needs the diagnostic input, to tell mistakes apart.
  if (smallest_ && !smallest_->run.finished()) co_return;

  const Puzzles diagnostic = diagnosticInput(contest);
  co_await examiner_.tryOn(diagnostic, diagnosticLimit());
  const Trial asSeen = examiner_.last();
  if (!smallest_) co_await record();
  // Being stopped early is no evidence against a program that then passed.
  if (asSeen.run.finished() || smallest_) diagnostic_ = asSeen;
  if (!smallest_) co_await searchSeededBoards();
}

Task Hunt::searchSeededBoards() {
  const int leastSide = examiner_.contest.leastSide();
  const int mostSide = examiner_.contest.mostSide;
  const double began = examiner_.spent();
  int count = mostBoardsInAFile;
  int side = leastSide;
  int boardsAtSide = 0;
  for (int filesAtLargest = 0; !smallest_;) {
    const double share = std::max((examiner_.spent() - began) / settings_.duration,
                                  1.0 * (boardsTried_ + boardsSkipped_) / settings_.mostBoards);
    if (filesAtLargest >= leastFilesAtLargest && !(share < 1)) break;
    const bool triedLargest = filesAtLargest > 0;

    const bool slow = examiner_.last().run.seconds - startingTime() >
                      shareOfLimitThatIsSlow * settings_.timeLimit;
    count = slow ? std::max(count / 2, leastBoardsInAFile)
                 : std::min(count + boardsAddedAfterAQuickRun, mostBoardsInAFile);

    if (!triedLargest) {
      const double wayToLargest = std::min(1.0, share / shareThatReachesLargest);
      // Most mistakes show on small boards, so the large sizes are left until late.
      const double cubed = wayToLargest * wayToLargest * wayToLargest;
      side = std::max(side, leastSide + static_cast<int>(cubed * (mostSide - leastSide)));
    }
    const bool largest =
        triedLargest && (!(share < 1) || examiner_.random.percent(percentAtLargest));
    Puzzles puzzles = examiner_.trialPuzzles(count, largest ? mostSide : side);
    if (filesAtLargest == 0 && side == mostSide) puzzles.back() = largestPuzzle(examiner_);
    co_await searchIn(puzzles);
    filesAtLargest += largest || side == mostSide;
    boardsAtSide += static_cast<int>(puzzles.size());
    if (boardsAtSide < leastBoardsAtASide && side < mostSide) continue;
    boardsAtSide = 0;
    side = side == mostSide ? leastSide : side + 1;
  }
}

Task Hunt::experiment() {
  if (slow_) clues_.push_back(say(slowNotStuck));
  if (slow_ || smallest_->spacing != Spacing::right) co_return;
  if (examiner_.contest.problem) co_await findCommonMistakes();
  if (!commonMistakes_.empty()) co_return;
  // Such a program seldom lives to print what the catalogue's solver for it prints.
  if (diagnostic_ && diagnostic_->failed()) {
    co_await examiner_.tryWithSidesSwapped(diagnostic_->puzzles, diagnosticLimit());
    swapsSides_ = examiner_.last().passed();
    if (swapsSides_) co_return;
  }
  const double seconds = shareForClues * secondsToShrink();
  co_await findClues(examiner_, *smallest_, *firstFailure_, seconds, clues_);
}

Task Hunt::findCommonMistakes() {
  const Problem& problem = *examiner_.contest.problem;
  const double limit = examiner_.briefLimit(*smallest_);
  const int side =
      std::clamp(sideOfEvidence, examiner_.contest.leastSide(), examiner_.contest.mostSide);
  std::vector<Puzzles> files{smallest_->puzzles};
  while (files.size() < filesOfEvidence)
    files.push_back(examiner_.trialPuzzles(boardsOfEvidence, side));

  const std::vector<Misreading> misreadings = misreadingsOf(problem);
  for (const Misreading& misreading : misreadings) {
    bool mends = true;
    for (std::size_t at = 0; mends && at < files.size(); ++at) {
      co_await examiner_.tryAsRead(files[at], misreading.asRead, limit);
      mends = examiner_.last().passed();
    }
    if (!mends) continue;
    commonMistakes_.push_back({misreading.phrases, {}});
    co_return;
  }

  // None of those searches gives a right cost with a wrong route.
  if (std::ranges::none_of(smallest_->costs, isWrongCost)) co_return;
  Catalogue mistakes = flawedSearchesFor(problem);
  for (std::size_t at = 0; !mistakes.empty() && at < files.size(); ++at) {
    co_await examiner_.tryOn(files[at], limit);
    mistakes = thoseThatClaim(std::move(mistakes), problem, files[at], examiner_.last().costs);
  }
  commonMistakes_ = std::move(mistakes);
}

Failure Hunt::failureOfProblem() const {
  const Trial& shown = slow_ ? *slow_ : *smallest_;
  Failure found{*smallest_, lastBoardOf(shown), commonMistakes_, clues_};
  if (slow_) found.example.puzzles = {shown.puzzles.back()};
  const bool answered = shown.costs.size() == shown.puzzles.size();
  if (!slow_ && answered && shown.costs.back().moves) {
    found.example.attempt = attemptOf(shown.puzzles.back(), *shown.costs.back().moves);
  }
  return found;
}

std::optional<Failure> Hunt::failure() const {
  if (!smallest_) return std::nullopt;
  if (examiner_.contest.problem) return failureOfProblem();
  Failure found{*smallest_, lastBoardOf(slow_.value_or(*smallest_)), catalogueOf(rules()), clues_};
  if (slow_) found.example.puzzles = {slow_->puzzles.back()};
  Catalogue& mistakes = found.mistakes;
  if (swapsSides_) {
    std::erase_if(mistakes, [](const Family& family) { return !family.solvers[0].swapsSides; });
    return found;
  }
  for (const std::optional<Trial>* evidence : {&smallest_, &diagnostic_, &firstFailure_}) {
    if (*evidence) mistakes = thoseThatExplain(std::move(mistakes), **evidence);
  }
  if (mistakes.empty()) return found;
  FlawedSolver solver = mistakes[0].solvers[0];
  for (const Puzzle& puzzle : smallest_->puzzles) {
    found.example.attempt = solver.attempt(puzzle.board);
  }
  return found;
}

}  // namespace cornice::judge
