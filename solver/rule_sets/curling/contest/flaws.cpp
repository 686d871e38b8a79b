#include "rule_sets/curling/contest/flaws.hpp"

#include <limits>

#include "board/squares.hpp"
#include "judge/reshape.hpp"
#include "rule_sets/curling/search.hpp"

namespace cornice::curling {
namespace {

using judge::Attempt;
using judge::operator+;
using Leftover = Flaws::Leftover;
using Marks = Flaws::Marks;
using Pruning = Flaws::Pruning;
using Start = Flaws::Start;
using Line = std::vector<PlayedStep>;

constexpr int never = std::numeric_limits<int>::max();
constexpr std::uint64_t mostPositionsWithNoLimit = 2'000'000;
/// Not the caller's cap, which could then change a verdict, but small enough to overlook.
constexpr std::size_t memoryWithNoLimit = std::size_t{4} << 20;

enum class Cell : std::uint8_t { outside, open, block, start, goal };

/// The array in which a contestant keeps the board. It only ever grows.
class Grid {
 public:
  Cell at(Square square) const {
    return extent_.contains(square) ? cells_[indexOf(extent_, square)] : Cell::outside;
  }
  void set(Square square, Cell cell) { cells_[indexOf(extent_, square)] = cell; }
  const Board& extent() const { return extent_; }

  void load(const Board& board, bool keepsBlocks) {
    const Grid before = *this;
    extent_ =
        Board(std::max(extent_.width(), board.width()), std::max(extent_.height(), board.height()));
    cells_.clear();
    for (const Square square : squaresOf(extent_)) cells_.push_back(before.at(square));
    for (const Square square : squaresOf(board)) {
      const bool block = board.isWall(square) || (keepsBlocks && at(square) == Cell::block);
      set(square, block ? Cell::block : Cell::open);
    }
    set(board.start, Cell::start);
    set(board.goal, Cell::goal);
  }

 private:
  Board extent_;
  std::vector<Cell> cells_;
};

class Search {
 public:
  Search(const Flaws& flaws, const Board& board, Grid grid)
      : flaws_(flaws),
        board_(board),
        grid_(std::move(grid)),
        marks_(grid_.extent().width() * grid_.extent().height(), never) {
    if (flaws.start == Start::block) grid_.set(board.start, Cell::block);
  }

  /// Empty if the program finds no way.
  Line winningLine() {
    if (flaws_.marks != Marks::exceptStart) markOf(board_.start) = 0;
    if (flaws_.breadthFirst) return spread();
    descend(board_.start);
    return best_.size() <= *flaws_.limit ? best_ : Line{};
  }

 private:
  Step thrown(Square from, Direction heading) const {
    for (Square at = from;; at = at + heading) {
      const Square next = at + heading;
      const bool seen = board_.contains(next) || flaws_.leftover >= Leftover::pastEdge;
      const Cell cell = seen ? grid_.at(next) : Cell::outside;
      if (cell == Cell::goal && !flaws_.passesGoal) return {Landing::arrives, next};
      if (cell == Cell::block) {
        if (at == from && !flaws_.throwsAtTouching) return {};
        return resting(flaws_.stopsOnBlock ? next : at,
                       flaws_.keepsBlock ? std::nullopt : std::optional(next));
      }
      if (cell == Cell::start && flaws_.start == Start::endsThrow) return {};
      const bool offBoard = cell == Cell::outside ||
                            (flaws_.leftover == Leftover::justPastEdge && !board_.contains(next));
      if (offBoard) return flaws_.edgeStops && at != from ? resting(at, std::nullopt) : Step{};
    }
  }

  Step resting(Square at, std::optional<Square> broken) const {
    return {grid_.at(at) == Cell::goal ? Landing::arrives : Landing::rests, at, broken};
  }

  int& markOf(Square square) { return marks_[indexOf(grid_.extent(), square)]; }

  bool isMarked(Square square, int throws) {
    if (flaws_.marks == Marks::none) return false;
    return flaws_.marks == Marks::byFewestThrows ? markOf(square) <= throws
                                                 : markOf(square) != never;
  }

  bool givesUp(int throws) const {
    if (throws >= *flaws_.limit + flaws_.testsLimitLate) return true;
    if (best_.empty() || flaws_.pruning == Pruning::never) return false;
    return throws + (flaws_.pruning == Pruning::cannotBeat) >= best_.size();
  }

  void setBlock(const Step& step, Cell cell) {
    if (step.broken) grid_.set(*step.broken, cell);
  }

  // The limit bounds the recursion.
  void descend(Square stone) {
    const auto throws = static_cast<int>(line_.size());
    if (givesUp(throws)) return;
    markOf(stone) = throws;
    for (const Direction heading : flaws_.order) {
      if (flaws_.takesFirst && !best_.empty()) return;
      const Step step = thrown(stone, heading);
      if (step.landing == Landing::arrives) {
        if (best_.empty() || flaws_.keepsLast || throws + 1 < best_.size()) {
          best_ = line_ + Line{{step, stone}};
        }
        if (flaws_.returnsOnGoal) return;
      }
      if (step.landing != Landing::rests || isMarked(step.to, throws + 1)) continue;
      if (flaws_.marks != Marks::onEntry) markOf(step.to) = throws + 1;
      setBlock(step, Cell::open);
      line_.push_back({step, stone});
      descend(step.to);
      line_.pop_back();
      if (!flaws_.neverRestores) setBlock(step, Cell::block);
      if (flaws_.marks == Marks::onRoute) markOf(step.to) = never;
    }
  }

  /// Only for flaws that keep the queue short: marks, or blocks that never return.
  Line spread() {
    std::vector<Line> queue{{}};
    for (std::size_t next = 0; next < queue.size() && queue[next].size() < *flaws_.limit; ++next) {
      const Line line = queue[next];
      const Square stone = line.empty() ? board_.start : line.back().to;
      for (const Step& step : line) setBlock(step, Cell::open);
      for (const Direction heading : flaws_.order) {
        const Step step = thrown(stone, heading);
        if (step.landing == Landing::arrives) return line + Line{{step, stone}};
        if (step.landing != Landing::rests || isMarked(step.to, 0)) continue;
        markOf(step.to) = 0;
        if (flaws_.neverRestores) setBlock(step, Cell::open);
        queue.push_back(line + Line{{step, stone}});
      }
      if (flaws_.neverRestores) continue;
      for (const Step& step : line) setBlock(step, Cell::block);
    }
    return {};
  }

  const Flaws& flaws_;
  const Board& board_;
  Grid grid_;
  std::vector<int> marks_;
  Line line_;
  Line best_;
};

/// The plain search would not end, and with no other flaw the tuned one prints the same.
Attempt attemptWithNoLimit(const Board& board) {
  const Effort effort{
      .keepGoing =
          [](const Progress& progress) { return progress.positions < mostPositionsWithNoLimit; },
      .memoryBytes = memoryWithNoLimit};
  const Route route = fewestThrows(board, std::nullopt, effort);
  return {board, {route}, replay({.rules = Rules::curling, .board = board}, route.moves)};
}

/// The board with its leftovers, grown to hold the line.
Board boardSeen(const Board& board, const Grid& grid, const Line& line) {
  Square corner{board.width() - 1, board.height() - 1};
  for (const Step& step : line) {
    const Square reached = step.broken.value_or(step.to);
    corner = {std::max(corner.x, reached.x), std::max(corner.y, reached.y)};
  }
  Board seen(corner.x + 1, corner.y + 1);
  for (const Square square : squaresOf(seen)) seen.setWall(square, grid.at(square) == Cell::block);
  seen.start = board.start;
  seen.goal = line.empty() ? board.goal : line.back().to;
  return seen;
}

class CurlingProgram {
 public:
  explicit CurlingProgram(const Flaws& flaws) : flaws_(flaws) {}

  Attempt operator()(const Board& given) {
    if (!flaws_.limit) return attemptWithNoLimit(given);
    const Board board = flaws_.swapsSides ? judge::withSidesSwapped(given) : given;
    if (flaws_.leftover == Leftover::nothing || flaws_.leftover == Leftover::best) grid_ = {};
    grid_.load(board, flaws_.leftover == Leftover::blocks);

    Attempt attempt{.steps = Search(flaws_, board, grid_).winningLine()};
    int count = attempt.steps.empty() ? never : static_cast<int>(attempt.steps.size());
    if (flaws_.leftover == Leftover::best) {
      if (best_ < count) attempt.steps.clear();
      count = best_ = std::min(best_, count);
    }
    if (count != never) attempt.solution.shortest = {.outcome = Outcome::solved, .count = count};
    attempt.board = boardSeen(board, grid_, attempt.steps);
    return attempt;
  }

 private:
  Flaws flaws_;
  Grid grid_;
  int best_ = never;
};

}  // namespace

judge::FlawedSolver flawedSolver(const Flaws& flaws) {
  return {.program = CurlingProgram(flaws),
          .remembers = flaws.leftover != Leftover::nothing,
          .swapsSides = flaws.swapsSides};
}

}  // namespace cornice::curling
