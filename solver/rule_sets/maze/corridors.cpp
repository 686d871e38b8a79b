// A breadth-first search that takes two steps at a time. Most mazes are rooms with doors between
// them, and a door leads straight on, so the processor need not wait to see it. Squares at odd and
// even distances are never the same, so each is still reached in the plain search's order.

#include "rule_sets/maze/corridors.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <vector>

#include "rule_sets/maze/exits.hpp"
#include "rule_sets/maze/walk.hpp"

namespace cornice::maze {
namespace {

/// A step into a door: the index of the square straight beyond it times four, plus the heading.
using Entry = std::int32_t;

/// Four entries that are added and stored as one.
using Entries [[gnu::vector_size(4 * sizeof(Entry))]] = Entry;

/// Once a square is reached, its byte is this plus the heading into it.
constexpr int reached = 2 * ExitStrips::eastSide;

/// The goal's byte until then, so that one test finds both it and the squares already reached.
constexpr int wanted = reached + 4;

constexpr int reversed(int heading) { return heading ^ 2; }

constexpr bool leadsStraightOn(unsigned byte, int heading) {
  return (byte & ~ExitStrips::sides) == Exits::straight(static_cast<Direction>(heading));
}

/// For each byte: what each of its ways adds to make an entry, in order, and how many they are.
struct Branches {
  std::array<std::array<Entry, 4>, ExitStrips::kinds> changes;
  std::array<std::uint8_t, ExitStrips::kinds> counts;
};

constexpr Branches branchesFor(int crossing) {
  Branches branches{};
  for (unsigned byte = 0; byte < ExitStrips::kinds; ++byte) {
    for (const Direction way : directions) {
      if ((byte & Exits::bit(way)) == 0) continue;
      branches.changes[byte][branches.counts[byte]++] =
          ExitStrips::doubleStride(way, byte, crossing) * 4 + static_cast<int>(way);
    }
  }
  return branches;
}

/// Whether `square` lies an odd way from where its corridor first turns, forks or ends. This
/// decides only the speed.
bool isDoor(ExitStrips& strips, int square) {
  const int way = std::countr_zero(strips.bytes()[square]);
  if (way >= 4) return false;
  bool odd = false;
  do {
    square = strips.beside(square, way);
    odd = !odd;
  } while (leadsStraightOn(strips.bytes()[square], way));
  return odd;
}

/// Marks the squares in order of distance, and says whether `goal` was among them.
bool search(ExitStrips& strips, int start, int goal) {
  // `branchesFor` would take as long as a small search, but it is linear in its argument.
  static constexpr Branches zero = branchesFor(0);
  static constexpr Branches one = branchesFor(1);
  std::array<Entries, ExitStrips::kinds> changes;
  for (int byte = 0; byte < ExitStrips::kinds; ++byte) {
    const auto fixed = std::bit_cast<Entries>(zero.changes[byte]);
    changes[byte] = fixed + (std::bit_cast<Entries>(one.changes[byte]) - fixed) * strips.crossing();
  }

  std::uint8_t* const squares = strips.bytes();
  constexpr int mostAdded = 16;
  std::vector<Entry> queue(256);
  Entry* head = queue.data();
  Entry* tail = head;
  const Entry* full = head + queue.size() - mostAdded;

  // All four entries are written, so that a fork or a dead end costs no mispredicted branch.
  const auto leaveRoom = [&](int room, unsigned ways) {
    const Entries next = changes[ways] + room * 4;
    std::memcpy(tail, &next, sizeof next);
    tail += zero.counts[ways];
  };
  // These three say whether they came upon the goal.
  const auto arrives = [&](int square, int heading) {
    if (square == goal) squares[square] = reached + heading;
    return square == goal;
  };
  const auto enterRoom = [&](int room, int heading) {
    const unsigned exits = squares[room];
    if (exits >= reached) return arrives(room, heading);
    squares[room] = reached + heading;
    leaveRoom(room, exits ^ 1U << reversed(heading));
    return false;
  };
  const auto leaveDoor = [&](int door, unsigned ways) {
    for (ways &= ~ExitStrips::sides; ways != 0; ways &= ways - 1) {
      const int way = std::countr_zero(ways);
      if (enterRoom(strips.beside(door, way), way)) return true;
    }
    return false;
  };

  const bool startsInDoor = isDoor(strips, start);
  const unsigned firstWays = squares[start];
  squares[goal] = wanted;
  squares[start] = reached;
  if (!startsInDoor) leaveRoom(start, firstWays);
  if (startsInDoor && leaveDoor(start, firstWays)) return true;
  while (head != tail) {
    const int beyond = *head >> 2;
    const int heading = *head++ & 3;
    const int door = strips.beside(beyond, reversed(heading));
    const unsigned exits = squares[door];
    if (leadsStraightOn(exits, heading)) [[likely]] {
      squares[door] = reached + heading;
      if (enterRoom(beyond, heading)) return true;
    } else if (exits < reached) {
      squares[door] = reached + heading;
      if (leaveDoor(door, exits ^ 1U << reversed(heading))) return true;
    } else if (arrives(door, heading)) {
      return true;
    }
    if (tail >= full) [[unlikely]] {
      // Keep only the wave, so that memory follows its width.
      const std::ptrdiff_t waiting = tail - head;
      std::copy(head, tail, queue.data());
      if (queue.size() < 8 * waiting) queue.resize(16 * waiting);
      head = queue.data();
      tail = head + waiting;
      full = head + queue.size() - mostAdded;
    }
  }
  return false;
}

/// Follows the marks back from the goal.
Moves retrace(ExitStrips& strips, int start, int goal) {
  const std::uint8_t* const squares = strips.bytes();
  Moves moves;
  for (int at = goal; at != start;) {
    std::array<Direction, 4096> batch;
    auto move = batch.begin();
    while (at != start && move < batch.end() - 1) {
      const int heading = squares[at] - reached;
      const auto stepBack = [&] {
        *move++ = static_cast<Direction>(heading);
        at = strips.beside(at, reversed(heading));
      };
      stepBack();
      // In a door this holds, so again the processor need not wait.
      if (squares[at] == reached + heading && at != start) stepBack();
    }
    moves.insert(moves.end(), batch.begin(), move);
  }
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace

Route routeByCorridors(const Board& board) {
  if (board.start == board.goal) return arrival({});
  ExitStrips strips(board);
  const int start = strips.indexOf(board.start);
  const int goal = strips.indexOf(board.goal);
  if (!search(strips, start, goal)) return {.outcome = Outcome::impossible};
  return arrival(retrace(strips, start, goal));
}

}  // namespace cornice::maze
