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
    /// They must have a contest. If empty, the hunt finds out which problem the program solves.
    std::optional<Rules> rules{};
    /// The program's text, as a hint to that.
    std::string source{};
    std::uint64_t seed = 1;
    /// For each run, once the program has started.
    double timeLimit = 1.5;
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
  /// Up to the first failure, and with its whole input.
  int boardsTried() const { return boardsTried_; }
  int boardsPassed() const { return boardsPassed_; }
  /// Those whose run was inconclusive.
  int boardsSkipped() const { return boardsSkipped_; }
  double startingTime() const { return examiner_.startingTime(); }

  /// As far as the hunt has come. Empty if the program has not failed.
  std::optional<Failure> failure() const;

 private:
  Task run();
  Task start();
  Task search();
  /// Leaves out the boards on which the run is inconclusive.
  Task searchIn(Puzzles puzzles);
  Task shrink(Trial& failure, double timeLimit, double deadline);
  Task shrinkTimeOut(double deadline);
  Task lookForSmaller(double deadline);
  Puzzles batch(int count, int longestSide);
  void record(const Trial& trial);

  Settings settings_;
  Examiner examiner_;
  int boardsTried_ = 0;
  int boardsPassed_ = 0;
  int boardsSkipped_ = 0;
  /// The first run of the search, and the first that failed.
  std::vector<Trial> evidence_;
  std::optional<Trial> smallest_;
  bool swapsSides_ = false;
  std::vector<Message> clues_;
  /// Last, since it starts at once.
  Task task_;
};

}  // namespace cornice::judge
