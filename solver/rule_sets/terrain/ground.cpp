// Dijkstra's search with no table of costs. A move costs what the square entered costs, and squares
// are expanded in order of cost, so the first move into a square is as cheap as any later one. The
// square is then closed to all others. Only an octile diagonal leaves it open, since a later
// straight move may be cheaper.

#include "rule_sets/terrain/ground.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "board/squares.hpp"
#include "rule_sets/terrain/walk.hpp"
#include "rules/bucket_queue.hpp"
#include "rules/meter.hpp"

namespace cornice::terrain {
namespace {

/// A byte a square, inside a ring of wall. The low half is the cost of entering, or 0 once the
/// square is closed. The high half is 0 until it is expanded, and then tells the move that came.
class Ground {
 public:
  static constexpr std::uint8_t costBits = 0x0f;
  static constexpr std::uint8_t wall = 0xf0;

  const int stride;
  std::vector<std::uint8_t> cells;

  explicit Ground(const Board& board)
      : stride(board.width() + 1), cells(stride * (board.height() + 2) + 1, wall) {
    for (int y = 0; y < board.height(); ++y) fillRow(board, y);
  }

  int placeOf(Square square) const { return (square.y + 1) * stride + square.x + 1; }

  int offsetOf(Direction heading) const { return placeOf(Square{} + heading) - placeOf({}); }

  static std::uint8_t expandedAfter(Direction heading) {
    return (std::to_underlying(heading) + 1) << 4;
  }
  static bool isExpanded(std::uint8_t cell) { return cell > costBits; }

  Moves movesBetween(Square start, Square goal) const {
    Moves moves;
    for (int at = placeOf(goal); at != placeOf(start); at -= offsetOf(moves.back())) {
      moves.push_back(static_cast<Direction>((cells[at] >> 4) - 1));
    }
    std::ranges::reverse(moves);
    return moves;
  }

 private:
  void fillRow(const Board& board, int y) {
    std::uint8_t* const row = &cells[placeOf({0, y})];
    const int width = board.width();
    if (board.hasSpecials()) {
      // Rough ground's value is the digit of its cost.
      std::ranges::transform(board.specials().subspan(y * width, width), row, [](Special special) {
        return std::max<std::uint8_t>(std::to_underlying(special) & costBits, 1);
      });
    } else {
      std::fill_n(row, width, 1);
    }
    for (int word = 0; word < board.wordsPerRow(); ++word) {
      for (std::uint64_t walls = board.row(y)[word]; walls != 0; walls &= walls - 1) {
        row[64 * word + std::countr_zero(walls)] = wall;
      }
    }
  }
};

/// A move into a square, packed so that the queue stays small.
struct Entry {
  static constexpr std::uint32_t of(int place, Direction heading, unsigned cost) {
    return static_cast<std::uint32_t>(place) << 7 | std::to_underlying(heading) << 4 | cost;
  }

  std::uint32_t bits;

  int place() const { return static_cast<int>(bits >> 7); }
  Direction heading() const { return static_cast<Direction>(bits >> 4 & 7); }
  unsigned cost() const { return bits & Ground::costBits; }
};

template <Diagonals Kind>
class GroundSearch {
 public:
  GroundSearch(const Board& board, const Effort& effort)
      : board_(board), ground_(board), meter_(effort) {}

  Route run() {
    const std::uint8_t& goal = ground_.cells[ground_.placeOf(board_.goal)];
    queue_.push(0, static_cast<int>(Entry::of(ground_.placeOf(board_.start), {}, 0)));
    while (queue_.advance()) {
      const auto cost = static_cast<int>(queue_.key() * unit);
      meter_.progress.atLeast = cost;
      for (std::span<const int> rest = queue_.least(); !rest.empty();) {
        const std::size_t count = std::min(rest.size(), batch);
        if (!meter_.countAsPositions(static_cast<int>(count))) {
          return {.outcome = Outcome::stopped, .atLeast = cost};
        }
        enqueue(expand(rest.first(count)));
        rest = rest.subspan(count);
      }
      if (Ground::isExpanded(goal)) {
        return {Outcome::solved, ground_.movesBetween(board_.start, board_.goal), cost};
      }
      queue_.least().clear();
    }
    return {.outcome = Outcome::impossible};
  }

 private:
  static constexpr bool octile = Kind == Diagonals::octile;
  /// Every cost is a multiple of this, and the queue counts in such units.
  static constexpr unsigned unit = octile ? 2 : 1;
  /// Above the dearest move.
  static constexpr unsigned costSpan = octile ? 64 : 16;
  /// So many squares are expanded at a time. Their moves fit in the quickest cache.
  static constexpr std::size_t batch = 256;

  /// Gives the moves from those squares into open ones.
  std::span<const std::uint32_t> expand(std::span<const int> entries) {
    using enum Direction;
    std::uint8_t* const cells = ground_.cells.data();
    const int stride = ground_.stride;
    std::uint32_t* end = found_.data();
    for (const int bits : entries) {
      const Entry entry{static_cast<std::uint32_t>(bits)};
      const int at = entry.place();
      if (octile && Ground::isExpanded(cells[at])) continue;
      cells[at] = Ground::expandedAfter(entry.heading());

      // No branch could be predicted here. A move into a closed square is written, but not kept.
      const auto enter = [&](Direction heading) {
        const Square step = Square{} + heading;
        const int to = at + step.y * stride + step.x;
        const std::uint8_t cell = cells[to];
        const unsigned cost = cell & Ground::costBits;
        int kept = cost != 0;
        if (octile && isDiagonal(heading)) {
          kept &= int{cells[at + step.x] != Ground::wall} & int{cells[to - step.x] != Ground::wall};
        } else {
          cells[to] = cell - cost;
        }
        *end = Entry::of(to, heading, cost);
        end += kept;
      };
      enter(west);
      enter(north);
      enter(east);
      enter(south);
      if constexpr (Kind != Diagonals::none) {
        enter(northWest);
        enter(northEast);
        enter(southEast);
        enter(southWest);
      }
    }
    return {found_.data(), end};
  }

  void enqueue(std::span<const std::uint32_t> moves) {
    const unsigned key = queue_.key();
    for (const std::uint32_t bits : moves) {
      const Entry entry{bits};
      queue_.push(key + entry.cost() * (factorOf(Kind, entry.heading()) / unit),
                  static_cast<int>(bits));
    }
  }

  const Board& board_;
  Ground ground_;
  Meter meter_;
  BucketQueue<costSpan> queue_;
  std::array<std::uint32_t, batch * directionsWithDiagonals.size()> found_{};
};

}  // namespace

Route routeOverGround(const Board& board, Diagonals diagonals, const Effort& effort) {
  using enum Diagonals;
  if (diagonals == none) return GroundSearch<none>(board, effort).run();
  if (diagonals == king) return GroundSearch<king>(board, effort).run();
  return GroundSearch<octile>(board, effort).run();
}

}  // namespace cornice::terrain
