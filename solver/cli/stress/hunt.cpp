#include "cli/stress/hunt.hpp"

#include <algorithm>

#include "board/squares.hpp"
#include "cli/interruption.hpp"
#include "cli/refusal.hpp"
#include "judge/catalogue.hpp"
#include "judge/diagnosis.hpp"
#include "judge/diagnostic.hpp"
#include "judge/shrink.hpp"
#include "judge/trials.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

using namespace std::chrono_literals;

/// A program that is slow on every input is reported with the input as it stands by then.
constexpr auto longestShrinking = 60s;
constexpr auto longestSecondLook = 1s;
constexpr int batchesAtEachSize = 4;

int longestSideOf(const judge::Puzzles& puzzles) {
  int longest = 0;
  for (const Puzzle& puzzle : puzzles) {
    longest = std::max({longest, puzzle.board.width(), puzzle.board.height()});
  }
  return longest;
}

int totalArea(const judge::Puzzles& puzzles) {
  int area = 0;
  for (const Puzzle& puzzle : puzzles) area += areaOf(puzzle.board);
  return area;
}

}  // namespace

Result<Trial> Hunt::attempt(judge::Puzzles puzzles, Seconds timeLimit, std::string_view doing) {
  if (interrupted()) return refusal("interrupted");
  progress_.show(doing);
  CORNICE_TRY(trial, tryProgram(settings_.command, std::move(puzzles), timeLimit));
  // A run that Ctrl-C cut short says nothing about the program.
  if (interrupted()) return refusal("interrupted");
  if (trial.run.ending != Run::Ending::timedOut) {
    quickest_ = std::min(quickest_.value_or(trial.took), trial.took);
  }
  return trial;
}

judge::Puzzles Hunt::batch(int count, int longestSide) {
  judge::Puzzles puzzles(count);
  for (Puzzle& puzzle : puzzles) puzzle = trialPuzzle(settings_.contest, longestSide, random_);
  return puzzles;
}

Result<std::optional<Trial>> Hunt::firstFailure() {
  const int leastSide = settings_.contest.leastSide();
  const int sizes = settings_.contest.mostSide - leastSide + 1;
  const auto began = Clock::now();
  judge::Puzzles puzzles = diagnosticInput(settings_.contest);
  int count = judge::mostBoardsInAFile;
  for (int round = 0;; ++round) {
    CORNICE_TRY(trial,
                attempt(puzzles, settings_.timeLimit, counted(boardsTried_, "board") + " tried"));
    boardsTried_ += puzzles.size();
    if (evidence_.empty() || trial.failed()) evidence_.push_back(trial);
    if (trial.failed()) return trial;

    const double spent = (Clock::now() - began) / settings_.duration;
    if (!(spent < 1)) return std::nullopt;
    // A slow program gets fewer boards to a run, and skips sizes so that it still meets the
    // largest.
    const bool slow = trial.took - *quickest_ > settings_.timeLimit / 8;
    count = slow ? std::max(count / 2, 2) : std::min(count + 2, judge::mostBoardsInAFile);
    if (round < sizes) round = std::clamp(static_cast<int>(1.5 * spent * sizes), round, sizes - 1);
    // Once every size has had its turn, half of the runs go to the largest.
    const bool largest = round >= sizes && random_.percent(50);
    puzzles = batch(count, leastSide + (largest ? sizes - 1 : round % sizes));
  }
}

Trial Hunt::shrunk(Trial failure, Seconds timeLimit) {
  const auto deadline = Clock::now() + longestShrinking;
  judge::shrink(failure.puzzles, [&](const judge::Puzzles& puzzles) {
    if (Clock::now() > deadline) return false;
    const auto trial = attempt(puzzles, timeLimit,
                               words("shrinking: ", counted(totalArea(failure.puzzles), "square")));
    if (!trial || !trial->failed()) return false;
    failure = *trial;
    return true;
  });
  return failure;
}

Trial Hunt::smallest(const Trial& first) {
  // Waiting out the whole limit at every step would take minutes. So a short one stands in, and
  // the result is confirmed under the real one.
  const Seconds brief = std::min<Seconds>(4 * quickest_.value_or(0s) + 60ms, settings_.timeLimit);
  Trial best = shrunk(first, brief);

  // Shrinking can end on a board far larger than need be, so smaller ones get a second look.
  const auto deadline = Clock::now() + longestSecondLook;
  for (int round = 0; Clock::now() < deadline && best.run.ending != Run::Ending::timedOut;
       ++round) {
    const int side = settings_.contest.leastSide() + round / batchesAtEachSize;
    if (side >= longestSideOf(best.puzzles)) break;
    const auto trial =
        attempt(batch(judge::mostBoardsInAFile, side), settings_.timeLimit, "shrinking");
    if (!trial || !trial->failed()) continue;
    if (Trial other = shrunk(*trial, brief); totalArea(other.puzzles) < totalArea(best.puzzles)) {
      best = std::move(other);
    }
  }

  if (best.run.ending != Run::Ending::timedOut || best.took > settings_.timeLimit) return best;
  const auto confirmed = attempt(best.puzzles, settings_.timeLimit, "shrinking");
  return confirmed && confirmed->failed() ? *confirmed : shrunk(first, settings_.timeLimit);
}

Result<std::optional<Trial>> Hunt::run() {
  auto failure = firstFailure();
  if (failure && *failure) failure = evidence_.emplace_back(smallest(**failure));
  progress_.clear();
  return failure;
}

std::vector<Mistake> Hunt::likelyMistakes() const {
  judge::Catalogue fitting = judge::catalogueOf(settings_.contest.rules);
  for (const Trial& trial : evidence_) {
    if (!trial.run.finished()) return {};
    fitting = explanations(std::move(fitting), trial.puzzles, trial.expected, trial.differences)
                  .value_or(judge::Catalogue{});
  }
  return mistakesOf(fitting);
}

}  // namespace cornice::cli
