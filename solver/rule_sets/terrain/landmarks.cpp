// A route is a chain of legs between landmarks: the start, the gems and keys in some order, and the
// goal. A leg's cost depends only on the keys held, and not on the gems. It may ignore what it
// passes over, since to hold more never bars a move, and the order that names those things costs
// no more. So a few searches of the squares, and one of the orders, replace that of all positions.

#include "rule_sets/terrain/landmarks.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "rules/cheapest.hpp"
#include "rules/meter.hpp"
#include "rules/registry.hpp"

namespace cornice::terrain {
namespace {

/// Trying one order's next leg takes about this share of the time of a position.
constexpr int legsPerPosition = 16;

/// The start comes first, and the goal is none.
std::vector<Square> landmarksOf(const Board& board, const Census& census) {
  std::vector<Square> squares{board.start};
  squares.insert(squares.end(), census.gems.begin(), census.gems.end());
  for (const auto& keys : census.keys) squares.insert(squares.end(), keys.begin(), keys.end());
  return squares;
}

class LandmarkSearch {
 public:
  LandmarkSearch(const Puzzle& puzzle, const Census& census, const Effort& effort)
      : puzzle_(puzzle),
        squares_(landmarksOf(puzzle.board, census)),
        count_(static_cast<int>(squares_.size())),
        gems_(static_cast<int>(census.gems.size())),
        meter_(effort),
        costs_(count_ << census.collectables(), noWay),
        sources_(costs_.size()),
        legs_(count_ << (census.collectables() - gems_)) {
    const Position start(puzzle);
    for (const Square square : squares_) items_.push_back(start.itemAt(square));
    squares_.push_back(puzzle.board.goal);
  }

  Route run() {
    costs_[0] = 0;
    // A leg always adds to what is held, so each state comes after all that lead to it.
    for (int state = 0; state < std::ssize(costs_); ++state) {
      if (costs_[state] != noWay && !expand(state)) return stopped();
    }
    if (best_ == noWay) return {.outcome = Outcome::impossible};

    Route route{.outcome = Outcome::solved, .count = static_cast<int>(best_)};
    Square to = puzzle_.board.goal;
    for (int state = lastState_; state >= 0; state = state == 0 ? -1 : sources_[state]) {
      const Route leg = cheapestRoute(legStart(state, to), eachLeg_);
      if (leg.outcome != Outcome::solved) return stopped();
      route.moves.insert(route.moves.begin(), leg.moves.begin(), leg.moves.end());
      to = squares_[state % count_];
    }
    return route;
  }

 private:
  static constexpr std::uint32_t noWay = std::numeric_limits<std::uint32_t>::max();

  static Route stopped() { return {.outcome = Outcome::stopped, .atLeast = 1}; }

  /// A state is what is held, times `count_`, plus the landmark. False if stopped.
  bool expand(int state) {
    const Held held = state / count_;
    const std::vector<int>& legs = legsFrom(state);
    if (legs.empty()) return false;
    for (int next = 1; next < count_; ++next) {
      if ((held & items_[next]) != 0 || legs[next] == unreached) continue;
      const auto after = static_cast<int>((held | items_[next]) * count_ + next);
      const std::uint32_t cost = costs_[state] + legs[next];
      if (cost >= costs_[after]) continue;
      costs_[after] = cost;
      sources_[after] = state;
    }
    const Held allGems = (Held{1} << gems_) - 1;
    if ((held & allGems) == allGems && legs.back() != unreached &&
        costs_[state] + legs.back() < best_) {
      best_ = costs_[state] + legs.back();
      lastState_ = state;
    }
    return meter_.countAsPositions(1 + count_ / legsPerPosition);
  }

  /// The cost to each of `squares_`. Empty if stopped.
  const std::vector<int>& legsFrom(int state) {
    std::vector<int>& legs = legs_[(state / count_ >> gems_) * count_ + state % count_];
    if (!legs.empty()) return legs;
    const std::vector<int> costs = costsOfPositions(legStart(state, squares_.back()), eachLeg_);
    if (!meter_.countAsPositions(areaOf(puzzle_.board)) || costs.empty()) return legs;
    for (const Square square : squares_) legs.push_back(costs[indexOf(puzzle_.board, square)]);
    return legs;
  }

  /// On a board with nothing to take, and with the doors of the state's keys open.
  Position legStart(int state, Square goal) const {
    Position position(puzzle_);
    position.goTo(squares_[state % count_], state / count_);
    Board board = position.remainder();
    for (int at = 1; at < count_; ++at) board.setSpecial(squares_[at], Special::plain);
    board.goal = goal;
    return {ruleSetOf(puzzle_.rules), std::move(board), puzzle_.diagonals};
  }

  const Puzzle& puzzle_;
  /// The landmarks, and then the goal.
  std::vector<Square> squares_;
  std::vector<Held> items_;
  int count_;
  int gems_;
  Meter meter_;
  /// Only the search of a large board reports, and that much work makes `meter_` report too.
  Effort eachLeg_{
      .keepGoing = [this](const Progress&) { return meter_.spend(areaOf(puzzle_.board)); }};
  std::vector<std::uint32_t> costs_;
  std::vector<int> sources_;
  /// By the keys held, times `count_`, plus the landmark.
  std::vector<std::vector<int>> legs_;
  std::uint32_t best_ = noWay;
  int lastState_ = 0;
};

}  // namespace

bool hasFewLandmarks(const Board& board, const Census& census) {
  // For each set of keys, the plain search has a layer for each set of gems, and ours one for each
  // landmark. In each layer, it has the squares where ours has the pairs of landmarks.
  const auto count = std::ssize(landmarksOf(board, census));
  return count < (1 << census.gems.size()) && count * count < legsPerPosition * areaOf(board);
}

Route routeByLandmarks(const Puzzle& puzzle, const Census& census, const Effort& effort) {
  return LandmarkSearch(puzzle, census, effort).run();
}

}  // namespace cornice::terrain
