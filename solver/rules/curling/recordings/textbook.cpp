#include "rules/curling/recordings/textbook.hpp"

#include <utility>

#include "rules/curling/search.hpp"
#include "rules/curling/throw.hpp"

namespace cornice::timeline {
namespace {

class Recorder {
 public:
  Recorder(Board board, std::optional<int> maxThrows, Caps caps)
      : board_(std::move(board)), maxThrows_(maxThrows), caps_(caps) {}

  Textbook run() && {
    path_.push_back({.stone = board_.start});
    for (;;) {
      const std::optional<Act> retreat = reasonToRetreat();
      if (retreat && path_.size() == 1) break;
      if (retreat) {
        takeBack(*retreat);
      } else if (path_.back().tried == 0 && record_.tally.positions == caps_.positions) {
        record_.whole = record_.tally.finished = false;
        break;
      } else {
        tryNextThrow();
      }
    }
    return std::move(record_);
  }

 private:
  /// With the throw that led to it.
  struct Position {
    Square stone{};
    Square broken{};
    std::optional<int> event{};
    int tried = 0;
  };

  int thrown() const { return static_cast<int>(path_.size()) - 1; }

  std::optional<Act> reasonToRetreat() const {
    if (path_.back().tried == directions.size()) return Act::exhausted;
    if (record_.best && thrown() + 1 >= *record_.best) return Act::cannotImprove;
    if (maxThrows_ && thrown() >= *maxThrows_) return Act::atLimit;
    return std::nullopt;
  }

  void tryNextThrow() {
    Position& from = path_.back();
    if (from.tried == 0) ++record_.tally.positions;
    const Step step = curling::throwStone(board_, from.stone, directions[from.tried++]);
    if (step.landing == Landing::arrives) record_.best = thrown() + 1;
    const auto event = static_cast<int>(record_.events.size());
    note(Act::tries);
    if (!step.broken) return;
    board_.setWall(*step.broken, false);
    path_.push_back({.stone = step.to, .broken = *step.broken, .event = event});
  }

  void takeBack(Act reason) {
    board_.setWall(path_.back().broken);
    path_.pop_back();
    note(reason);
  }

  /// Of the latest throw from the current position.
  void note(Act act) {
    if (std::cmp_equal(record_.events.size(), caps_.events)) {
      record_.whole = false;
      return;
    }
    const Position& from = path_.back();
    record_.events.push_back(
        {act, directions[from.tried - 1], from.event, record_.tally.positions, record_.best});
  }

  Board board_;
  std::optional<int> maxThrows_;
  Caps caps_;
  std::vector<Position> path_;
  Textbook record_;
};

}  // namespace

Textbook recordTextbook(const Board& board, std::optional<int> maxThrows, Caps caps) {
  return Recorder(board, maxThrows, caps).run();
}

Tally tallyOwnSearch(const Board& board, std::optional<int> maxThrows, int mostPositions) {
  const Effort effort{.keepGoing = [&](const Progress& progress) {
    return std::cmp_less(progress.positions, mostPositions);
  }};
  const curling::Searched searched = curling::search(board, maxThrows, effort);
  return {static_cast<int>(searched.positions), searched.route.outcome != Outcome::stopped};
}

}  // namespace cornice::timeline
