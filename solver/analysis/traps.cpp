// Tarjan's search for the groups of positions that all lead to one another. Every position whose
// group is still open leads to the one in hand, so when that can win, they all can. A group that
// closes without a win is a trap.

#include "analysis/traps.hpp"

#include <algorithm>
#include <limits>

#include "rules/meter.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"

namespace cornice::analysis {
namespace {

class TrapSearch {
 public:
  explicit TrapSearch(const Puzzle& puzzle)
      : position_(puzzle), marks_(position_.count(), unseen), traps_(areaOf(puzzle.board)) {}

  std::optional<std::vector<std::uint8_t>> run(Meter meter) {
    enter(position_.number());
    while (!line_.empty()) {
      Visit& visit = line_.back();
      if (visit.tried == position_.headings().size()) {
        leave();
        continue;
      }
      position_.goTo(visit.position);
      const Step step = position_.step(position_.headings()[visit.tried++]);
      if (!meter.spend(1 + step.passed)) return std::nullopt;
      if (step.landing == Landing::arrives) markOpenAsWinning();
      if (step.landing != Landing::rests) continue;
      const int next = position_.numberAfter(step);
      if (marks_[next] == unseen) {
        enter(next);
      } else {
        heed(marks_[next]);
      }
    }
    return std::move(traps_);
  }

 private:
  // Any other mark is the position's place among the open ones.
  static constexpr int unseen = -2;
  static constexpr int winning = -1;
  static constexpr int trapped = std::numeric_limits<int>::max();

  struct Visit {
    int position;
    /// The earliest open position that it is known to lead to.
    int earliest;
    std::uint8_t tried = 0;
  };

  void enter(int position) {
    marks_[position] = static_cast<int>(open_.size());
    open_.push_back(position);
    line_.push_back({position, marks_[position]});
  }

  /// The position in hand leads to one with that mark.
  void heed(int mark) {
    if (mark == winning) markOpenAsWinning();
    line_.back().earliest = std::min(line_.back().earliest, mark);
  }

  void leave() {
    const Visit done = line_.back();
    line_.pop_back();
    const int mark = marks_[done.position];
    if (mark == winning) return;
    if (done.earliest < mark) return heed(done.earliest);
    for (; std::ssize(open_) > mark; open_.pop_back()) {
      marks_[open_.back()] = trapped;
      traps_[open_.back() % traps_.size()] = 1;
    }
  }

  void markOpenAsWinning() {
    for (const int position : open_) marks_[position] = winning;
    open_.clear();
  }

  Position position_;
  std::vector<int> marks_;
  std::vector<int> open_;
  std::vector<Visit> line_;
  std::vector<std::uint8_t> traps_;
};

}  // namespace

std::optional<std::vector<std::uint8_t>> traps(const Puzzle& puzzle, const Effort& effort) {
  if (ruleSetOf(puzzle.rules).distances == nullptr) return std::nullopt;
  return TrapSearch(puzzle).run(Meter(effort));
}

}  // namespace cornice::analysis
