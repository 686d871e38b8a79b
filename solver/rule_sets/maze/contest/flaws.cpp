#include "rule_sets/maze/contest/flaws.hpp"

#include <utility>

#include "board/squares.hpp"
#include "judge/reshape.hpp"
#include "rule_sets/maze/walk.hpp"
#include "rule_sets/maze/wall_follower.hpp"

namespace cornice::maze {
namespace {

using judge::Attempt;
using End = Flaws::End;
using Failure = Flaws::Failure;
using Tally = Flaws::Tally;

/// A number for each square of a board and of the ring around it, 0 at first. Like a contestant's
/// array, it keeps its numbers from one board to the next.
class Table {
 public:
  int& operator[](Square square) {
    if (rows_.size() < square.y + 2) rows_.resize(square.y + 2);
    std::vector<int>& row = rows_[square.y + 1];
    if (row.size() < square.x + 2) row.resize(2 * square.x + 4);
    return row[square.x + 1];
  }

 private:
  std::vector<std::vector<int>> rows_;
};

Route printed(int count, Moves moves = {}) {
  return {.outcome = Outcome::solved, .moves = std::move(moves), .count = count};
}

/// The walk with every round trip cut out.
Moves withoutDeadEnds(Square at, const Moves& walk) {
  Table onRoute;
  onRoute[at] = 1;
  Moves kept;
  for (const Direction move : walk) {
    const Square next = at + move;
    if (onRoute[next] == 0) {
      onRoute[at = next] = 1;
      kept.push_back(move);
    }
    for (; at != next; kept.pop_back()) {
      onRoute[at] = 0;
      at = at + opposite(kept.back());
    }
  }
  return kept;
}

/// The walk without the steps that it takes straight back.
Moves withoutRetracing(const Moves& walk) {
  Moves kept;
  for (const Direction move : walk) {
    if (!kept.empty() && kept.back() == opposite(move)) {
      kept.pop_back();
    } else {
      kept.push_back(move);
    }
  }
  return kept;
}

Route tallied(Tally tally, Square at, Direction heading, Moves walk) {
  if (tally == Tally::squaresOffDeadEnds) walk = withoutDeadEnds(at, walk);
  if (tally == Tally::squaresNotRetraced) walk = withoutRetracing(walk);
  Table visits;
  visits[at] = 1;
  int count = tally == Tally::moves ? 0 : 1;
  for (const Direction move : walk) {
    at = at + move;
    count += tally != Tally::distinctSquares || visits[at]++ == 0;
    if (tally >= Tally::squaresAndTurns) count += move != heading;
    if (tally == Tally::squaresAndQuarterTurns) count += move == opposite(heading);
    heading = move;
  }
  return printed(count, std::move(walk));
}

Route follow(const Flaws& flaws, const Board& board, Hand hand) {
  const Direction rightHeading = firstHeading(board).value_or(Direction::north);
  const Direction first = flaws.firstHeadings[static_cast<int>(rightHeading)];
  Moves walk;
  if (flaws.stepsBlindly) walk.push_back(first);
  Square at = flaws.stepsBlindly ? board.start + first : board.start;
  Moves trail;
  Table visited;
  const auto isWay = [&](Direction way) {
    return board.isOpen(at + way) && !(flaws.avoidsVisited && visited[at + way] != 0);
  };
  // Past this length a walk has left some square the same way twice.
  const int longest = 4 * areaOf(board);
  for (Direction heading = first; at != board.goal; at = at + walk.back()) {
    if (flaws.avoidsVisited) visited[at] = 1;
    const auto ways = waysInOrder(hand, heading);
    const auto way = std::ranges::find_if(ways, isWay);
    if (walk.size() > longest || (way == ways.end() && trail.empty())) return {};
    if (way != ways.end()) {
      walk.push_back(heading = trail.emplace_back(*way));
    } else {
      walk.push_back(opposite(trail.back()));
      trail.pop_back();
      heading = trail.empty() ? first : trail.back();
    }
  }
  return tallied(flaws.tally, board.start, first, std::move(walk));
}

class MazeProgram {
 public:
  explicit MazeProgram(Flaws flaws) : flaws_(std::move(flaws)) {}

  Attempt operator()(const Board& given) {
    const Board board = flaws_.swapsSides ? judge::withSidesSwapped(given) : given;
    Attempt attempt{.board = board};
    attempt.solution.left = follow(flaws_, board, flaws_.swapsHands ? Hand::right : Hand::left);
    attempt.solution.right = follow(flaws_, board, flaws_.swapsHands ? Hand::left : Hand::right);
    attempt.solution.shortest = shortest(board);
    lastAnswer_ = attempt.solution.shortest.count;
    return attempt;
  }

 private:
  bool isGround(const Board& board, Square square) const {
    const auto ringAt = [&](Direction side) {
      return static_cast<int>(std::ranges::count(flaws_.openSides, side));
    };
    if (board.contains(square)) return !board.isWall(square);
    return square.x >= -ringAt(Direction::west) && square.y >= -ringAt(Direction::north) &&
           square.x < board.width() + ringAt(Direction::east) &&
           square.y < board.height() + ringAt(Direction::south);
  }

  Route shortest(const Board& board) {
    if (!flaws_.keepsMarks) distances_ = {};
    distances_[board.start] = 1;
    Table entries;
    bool met = false;
    std::vector<Square> queue{board.start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Square at = queue[next];
      if (at == board.goal && flaws_.end == End::goalTaken) break;
      for (const Direction way : flaws_.order) {
        if (!isGround(board, at + way) || distances_[at + way] != 0) continue;
        const int distance = distances_[at] + 1;
        distances_[at + way] = distance;
        entries[at + way] = static_cast<int>(way);
        queue.push_back(at + way);
        met |= at + way == board.goal;
        if (met && flaws_.end == End::goalQueued) return routeBack(board, entries);
      }
    }
    return met ? routeBack(board, entries) : afterFailure(board);
  }

  Route routeBack(const Board& board, Table& entries) const {
    Moves moves;
    for (Square at = board.goal; at != board.start; at = at + opposite(moves.back())) {
      moves.push_back(static_cast<Direction>(entries[at]));
    }
    std::ranges::reverse(moves);
    Route route = arrival(std::move(moves));
    route.count -= flaws_.shortestCountsMoves;
    return route;
  }

  Route afterFailure(const Board& board) {
    switch (flaws_.failure) {
      case Failure::zero: return printed(0);
      case Failure::lastAnswer: return printed(lastAnswer_);
      case Failure::goalsOldDistance: return printed(distances_[board.goal]);
      default: return {};
    }
  }

  Flaws flaws_;
  /// In squares, so 0 also means unmarked.
  Table distances_;
  int lastAnswer_ = 0;
};

}  // namespace

judge::FlawedSolver flawedSolver(const Flaws& flaws) {
  // A contest's start has one open neighbour, which a walker who looks finds from any heading.
  const bool harmless = flaws.firstHeadings != directions && !flaws.stepsBlindly;
  return {.program = MazeProgram(flaws),
          .remembers = flaws.keepsMarks,
          .harmlessInContest = harmless,
          .swapsSides = flaws.swapsSides};
}

}  // namespace cornice::maze
