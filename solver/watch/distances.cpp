#include "watch/distances.hpp"

#include <algorithm>

#include "board/squares.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"

namespace cornice::watch {
namespace {

/// With fewer writes than this, or a smaller share that extend a neighbour's, it may be any table.
constexpr int fewestWrites = 3;
constexpr int leastPercentExtending = 80;
/// Between its least and greatest value. Marks such as 1 for "seen" also extend a start of 0.
constexpr int leastSpread = 2;

constexpr int unwritten = -1;

/// A table's cells, by square, as its writes leave them.
class Table {
 public:
  Table(const Puzzle& puzzle, int offset)
      : board_(puzzle.board), position_(puzzle), values_(areaOf(board_), unwritten) {
    (*this)[board_.start] = offset;
  }

  int& operator[](Square square) { return values_[indexOf(board_, square)]; }

  /// Whether the value is a neighbour's with one move added. A wrong program may cut a corner, miss
  /// a portal or take rough ground for plain, so any of those will do.
  bool isExtension(Square square, int value) {
    const SpecialKind& kind = kindOf(board_.specialAt(square));
    const bool jumps = kind.effect == Effect::portal && position_.census().hasJumps();
    for (const Square end : {square, jumps ? position_.census().twinOf(kind, square) : square}) {
      for (const Direction way : directionsWithDiagonals) {
        const Square from = end + way;
        if (!board_.contains(from) || (*this)[from] == unwritten) continue;
        if (const int added = value - (*this)[from]; added == 1 || added == kind.cost) return true;
      }
    }
    return false;
  }

  /// What a program would answer: the goal's value or, if it stops on seeing the goal, the least
  /// that a move onto it makes.
  std::optional<int> answer() {
    if ((*this)[board_.goal] != unwritten) return (*this)[board_.goal];
    std::optional<int> least;
    for (const Direction way : position_.headings()) {
      const Square from = board_.goal + way;
      if (board_.contains(from) && (*this)[from] != unwritten) {
        const int cost = (*this)[from] + 1;
        least = std::min(least.value_or(cost), cost);
      }
    }
    return least;
  }

 private:
  const Board& board_;
  Position position_;
  std::vector<int> values_;
};

}  // namespace

std::optional<DistanceTable> asDistances(const Puzzle& puzzle, const Log& log,
                                         const std::vector<bool>& swept, const Layout& layout) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  const Board& board = puzzle.board;
  // Where something can be held, a square has no one distance.
  if (rules.slides || !rules.distances || Position(puzzle).census().collectables() > 0) return {};
  std::vector<int> writes;
  for (int at = 0; at < std::ssize(log); ++at) {
    const Access& access = log[at];
    if (access.table != layout.table || !access.writes || swept[at]) continue;
    if (access.indices != 2) return {};
    if (board.contains(layout.squareOf(access))) writes.push_back(at);
  }
  if (std::ssize(writes) < fewestWrites) return {};

  const Access& first = log[writes.front()];
  // A table may be made with the start in it, which then shows only in the first move.
  const Square firstSquare = layout.squareOf(first);
  const int firstCost = rules.hasCosts ? kindOf(board.specialAt(firstSquare)).cost : 1;
  const int offset =
      firstSquare == board.start ? first.value : static_cast<int>(first.value == firstCost + 1);
  if (offset != 0 && offset != 1) return {};
  Table table(puzzle, offset);
  std::vector<int> lastWrite(areaOf(board), unwritten);
  std::vector<int> values;
  for (const int at : writes) {
    const Square square = layout.squareOf(log[at]);
    const int value = log[at].value;
    const bool isSound = at == writes.front() && square == board.start;
    const bool extends = table.isExtension(square, value);
    if (isSound || extends) values.push_back(value);
    table[square] = isSound || extends ? value : unwritten;
    lastWrite[indexOf(board, square)] = extends ? at : unwritten;
  }
  const auto [least, most] = std::ranges::minmax(values.empty() ? std::vector{0} : values);
  if (100 * values.size() < leastPercentExtending * writes.size() || most - least < leastSpread) {
    return {};
  }

  // A search that stops early or prunes leaves values that are too high and do no harm.
  const std::vector<int> costs = rules.distancesOfSquares(puzzle);
  const auto rightAt = [&](int square) {
    return costs[square] == unreached ? std::nullopt : std::optional(costs[square] + offset);
  };
  if (table.answer() == rightAt(indexOf(board, board.goal))) return DistanceTable{};
  for (const int at : writes) {
    const int square = indexOf(board, layout.squareOf(log[at]));
    if (lastWrite[square] == at && rightAt(square) != log[at].value) {
      return DistanceTable{WrongWrite{at, rightAt(square), offset == 1}};
    }
  }
  return DistanceTable{};
}

}  // namespace cornice::watch
