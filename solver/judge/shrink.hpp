#pragma once

#include <functional>

#include "judge/contest.hpp"

namespace cornice::judge {

/// Takes boards, rows, columns, walls and special squares from a failing file until no single one
/// can go, long runs of them first. A board is changed only into one that its contest allows.
class Shrinker {
 public:
  /// Without a contest, only whole boards go.
  Shrinker(std::optional<Contest> contest, Puzzles failing);

  /// A smaller file to try. Null once there is none.
  const Puzzles* next();

  /// The program fails on the file that `next` last gave.
  void adopt();

  const Puzzles& smallest() const { return puzzles_; }

 private:
  /// How many boards, lines or walls this pass could take.
  int countItems() const;
  /// Makes the candidate that lacks those items, and returns whether it is allowed.
  bool propose(int first, int length);

  std::optional<Contest> contest_;
  Puzzles puzzles_;
  Puzzles candidate_;
  /// 0 takes boards. Then each board has three passes: its rows, its columns and its walls.
  int pass_ = 0;
  int first_ = 0;
  int length_;
  int itemCount_;
  bool shrankThisRound_ = false;
};

/// Whether the program under test fails on that file.
using Fails = std::function<bool(const Puzzles&)>;

/// Runs a `Shrinker` to its end.
Puzzles shrink(Puzzles failing, const Fails& fails);

}  // namespace cornice::judge
