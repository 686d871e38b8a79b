#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "judge/diagnosis.hpp"
#include "judge/hunt/examiner.hpp"
#include "support/task.hpp"

namespace cornice::judge {

/// What a hunt has found out about a program that fails.
struct Failure {
  /// The smallest failing run.
  Trial trial;
  /// Its boards. For a program that is only slow, one small board that takes it long.
  Example example;
  /// The known mistakes that explain its output on the diagnostic input, its first failure and its
  /// smallest.
  Catalogue mistakes;
  std::vector<Message> clues;
};

/// The search for a small input on which a program fails, and for the reason. It runs nothing and
/// has no clock:
///
///   Hunt hunt(settings);
///   while (hunt.next()) hunt.tell(runSomehow(*hunt.next()));
class Hunt {
 public:
  /// Times are in seconds.
  struct Settings {
    /// They must have a contest. With neither these nor a problem, the hunt finds out which contest
    /// the program is for.
    std::optional<Rules> rules{};
    std::optional<Problem> problem{};
    /// The program's text, as a hint to that.
    std::string source{};
    /// A file to try before the hunt's own, if the contest allows it.
    Puzzles first{};
    std::uint64_t seed = 1;
    /// For each run, once the program has started.
    double timeLimit = 1.5;
    /// For a run of one board, if that is less.
    double boardLimit = std::numeric_limits<double>::infinity();
    /// How much longer the first run may take, which measures the time to start.
    double longestStart = 0;
    /// For all the runs that look for a first failure. The later stages take their budgets from it.
    double duration = 10;
    int mostBoards = std::numeric_limits<int>::max();
  };

  explicit Hunt(const Settings& settings);
  Hunt(const Hunt&) = delete;
  Hunt& operator=(const Hunt&) = delete;

  /// Empty once the hunt is over.
  const std::optional<Request>& next() const { return examiner_.request(); }
  /// The result of `next`, which must not be empty.
  void tell(Run run) { examiner_.tell(std::move(run)); }

  /// A guess until the stage of starting is over.
  Rules rules() const { return examiner_.contest.rules; }
  /// The description of the problem that it tries the program on.
  std::string problemText() const;
  /// If the program seems to be for some other problem: a run that shows so. Nothing more is tried.
  const std::optional<Trial>& unrecognised() const { return unrecognised_; }
  /// For such a program, the names of the shipped problems whose sample it gets right.
  const std::vector<std::string>& proposals() const { return proposals_; }
  /// Up to the first failure, and with its whole input.
  int boardsTried() const { return boardsTried_; }
  int boardsPassed() const { return boardsPassed_; }
  /// Those whose run was inconclusive, and the smallest of them.
  int boardsSkipped() const { return boardsSkipped_; }
  const std::optional<Puzzle>& smallestSkipped() const { return smallestSkipped_; }
  double startingTime() const { return examiner_.startingTime(); }

  /// As far as the hunt has come. Empty if the program has not failed.
  std::optional<Failure> failure() const;

 private:
  Task run();
  Task start();
  Task search();
  Task searchSeededBoards();
  Task searchIn(Puzzles puzzles);
  /// Counts the last run, and keeps it if it is a failure. A time-out is first repeated.
  Task record();
  /// Finds the boards that make a run inconclusive, and tries the others.
  Task searchInHalves(Puzzles puzzles);
  Task experiment();
  Task findCommonMistakes();
  Failure failureOfProblem() const;
  double diagnosticLimit() const;
  double secondsToShrink() const;

  Settings settings_;
  Examiner examiner_;
  int boardsTried_ = 0;
  int boardsPassed_ = 0;
  int boardsSkipped_ = 0;
  std::optional<Puzzle> smallestSkipped_;
  std::optional<Trial> unrecognised_;
  /// The run of the diagnostic input.
  std::optional<Trial> diagnostic_;
  std::optional<Trial> firstFailure_;
  std::optional<Trial> smallest_;
  std::optional<Trial> slow_;
  std::vector<std::string> proposals_;
  Catalogue commonMistakes_;
  bool swapsSides_ = false;
  std::vector<Message> clues_;
  /// Last, since it starts at once.
  Task task_;
};

}  // namespace cornice::judge
