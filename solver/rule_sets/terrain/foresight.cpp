// Closing a square only takes moves away, unless it is a gem or a portal. So if a best route does
// not need the square, nothing changes.
//
// Where the only special squares are rough ground, the costs from both ends tell what opening a
// wall does. The new moves are those through it and the diagonals past its corners, and a best
// route has no use for more than one such way.

#include "rule_sets/terrain/foresight.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "play/replay.hpp"
#include "rule_sets/terrain/walk.hpp"
#include "rules/cheapest.hpp"
#include "rules/meter.hpp"
#include "rules/registry.hpp"

namespace cornice::terrain {
namespace {

/// Above any cost, and small enough to add up.
constexpr std::int64_t noWay = std::int64_t{1} << 40;

int groundCost(const Board& board, Square square) { return kindOf(board.specialAt(square)).cost; }

/// The move, priced as if it were made in the other direction.
Step walkBackward(const Position& position, Direction heading, Legs* bentLegs) {
  Step step = walk(position, heading, bentLegs);
  step.cost =
      groundCost(position.board(), position.stone()) * factorOf(position.diagonals(), heading);
  return step;
}

std::vector<int> costsToGoal(const Puzzle& puzzle, const Effort& effort) {
  RuleSet backward = ruleSetOf(puzzle.rules);
  backward.step = walkBackward;
  Board board = puzzle.board;
  std::swap(board.start, board.goal);
  return costsOfPositions(Position(backward, std::move(board), puzzle.diagonals), effort);
}

/// Prices the ways that opening a wall would offer.
struct Openings {
  const Position& start;
  std::vector<int> there;
  std::vector<int> back;

  std::int64_t cheapestAt(Square wall) const {
    std::int64_t in = noWay;
    std::int64_t out = noWay;
    std::int64_t past = noWay;
    for (const Direction heading : start.headings()) {
      const Square beside = wall + heading;
      if (!start.board().isOpen(beside) || cutsCorner(wall, beside)) continue;
      const int factor = factorOf(start.diagonals(), heading);
      in = std::min(in, costAt(there, beside) + factor);
      out = std::min(out, onwardFrom(beside, factor));
      if (start.diagonals() == Diagonals::octile && !isDiagonal(heading)) {
        past = std::min(past, costAt(there, beside) + pastCorner(wall, heading));
      }
    }
    return std::min(in + out, past);
  }

 private:
  bool cutsCorner(Square wall, Square beside) const {
    return start.diagonals() == Diagonals::octile && wall.x != beside.x && wall.y != beside.y &&
           (start.board().isWall({wall.x, beside.y}) || start.board().isWall({beside.x, wall.y}));
  }

  /// From the square on that side of the wall, by a diagonal that the wall now bars.
  std::int64_t pastCorner(Square wall, Direction side) const {
    std::int64_t least = noWay;
    for (const Direction way : {turned(side, -1), turned(side, 1)}) {
      if (!start.board().isOpen(wall + way) || start.board().isWall(wall + side + way)) continue;
      least = std::min(least, onwardFrom(wall + way, diagonalFactor));
    }
    return least;
  }

  std::int64_t onwardFrom(Square entered, int factor) const {
    return costAt(back, entered) + std::int64_t{factor} * groundCost(start.board(), entered);
  }

  std::int64_t costAt(const std::vector<int>& costs, Square square) const {
    const int cost = costs[indexOf(start.board(), square)];
    return cost == unreached ? noWay : cost;
  }
};

/// False if stopped.
bool foreseeOpenings(const Puzzle& puzzle, const Effort& effort, int par,
                     std::vector<int>& counts) {
  const Position start(puzzle);
  const Openings openings{start, costsOfPositions(start, effort), costsToGoal(puzzle, effort)};
  if (openings.there.empty() || openings.back.empty()) return false;
  Meter meter(effort);
  for (const Square square : squaresOf(puzzle.board)) {
    if (!meter.spend(1)) return false;
    if (!puzzle.board.isWall(square)) continue;
    const std::int64_t least =
        std::min(openings.cheapestAt(square), par == unreached ? noWay : par);
    counts[indexOf(puzzle.board, square)] = least < noWay ? static_cast<int>(least) : unreached;
  }
  return true;
}

}  // namespace

std::vector<int> foresee(const Puzzle& puzzle, const Effort& effort) {
  const Board& board = puzzle.board;
  const Route best = ruleSetOf(puzzle.rules).findRoute(puzzle, RouteKind::shortest, effort);
  if (best.outcome == Outcome::stopped) return {};
  const int par = best.outcome == Outcome::solved ? best.count : unreached;

  std::vector<int> counts(areaOf(board), par);
  for (const Square square : squaresOf(board)) {
    const Effect effect = kindOf(board.specialAt(square)).effect;
    if (board.isWall(square) || effect == Effect::gem || effect == Effect::portal) {
      counts[indexOf(board, square)] = notKnown;
    }
  }
  for (const PlayedStep& step : replay(puzzle, best.moves)) {
    const auto [from, heading, to] = step.legs().front();
    counts[indexOf(board, to)] = notKnown;
    if (puzzle.diagonals != Diagonals::octile) continue;
    counts[indexOf(board, {from.x, to.y})] = counts[indexOf(board, {to.x, from.y})] = notKnown;
  }
  if (censusOf(board).hasOnlyGround() && !foreseeOpenings(puzzle, effort, par, counts)) return {};
  return counts;
}

}  // namespace cornice::terrain
