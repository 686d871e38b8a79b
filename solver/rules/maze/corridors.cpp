// A breadth-first search whose queue holds steps: a square, and the heading into it. In a corridor
// a table gives the one next step, so only forks and dead ends cost a mispredicted branch.

#include "rules/maze/corridors.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "rules/maze/exits.hpp"
#include "rules/maze/walk.hpp"

namespace cornice::maze {
namespace {

/// A square's index times four, plus the heading into it.
using Entry = std::uint32_t;

/// Once a square is reached, its byte is this plus the heading into it.
constexpr int reached = Exits::kinds;

using Strides = std::array<int, 4>;

constexpr unsigned wayBack(unsigned heading) {
  return Exits::bit(opposite(static_cast<Direction>(heading)));
}

/// Marks the squares in order of distance, and says whether `goal` was among them.
bool search(std::uint8_t* squares, const Strides& strides, Entry start, Entry goal) {
  // What the only way on adds to an entry, by heading and exits. 0 at a fork or a dead end.
  std::array<std::array<Entry, Exits::kinds>, 4> onward{};
  for (unsigned in = 0; in < 4; ++in) {
    for (unsigned out = 0; out < 4; ++out) {
      const unsigned back = wayBack(in);
      if (back != 1U << out) onward[in][back | 1U << out] = strides[out] * 4 + out - in;
    }
  }

  std::vector<Entry> queue(256);
  Entry* head = queue.data();
  Entry* tail = head;
  const Entry* full = head + queue.size() - 4;
  const auto branchOut = [&](Entry square, unsigned ways) {
    for (; ways != 0; ways &= ways - 1) {
      const int out = std::countr_zero(ways);
      *tail++ = (square + strides[out]) * 4 + out;
    }
  };
  branchOut(start, squares[start]);
  squares[start] = reached;

  while (head != tail) {
    const Entry entry = *head++;
    const Entry square = entry / 4;
    const unsigned heading = entry % 4;
    const unsigned exits = squares[square];
    if (exits >= reached) continue;
    squares[square] = reached + heading;
    if (square == goal) return true;
    if (const Entry change = onward[heading][exits]; change != 0) {
      *tail++ = entry + change;
    } else {
      branchOut(square, exits & ~wayBack(heading));
    }
    if (tail >= full) {
      // Keep only the wave, so that memory follows its width.
      const std::ptrdiff_t waiting = tail - head;
      std::copy(head, tail, queue.data());
      if (queue.size() < 4 * waiting) queue.resize(8 * waiting);
      head = queue.data();
      tail = head + waiting;
      full = head + queue.size() - 4;
    }
  }
  return false;
}

}  // namespace

Route routeByCorridors(const Board& board) {
  Exits exits(board);
  std::uint8_t* const squares = exits.bytes();
  Strides strides{};
  std::ranges::transform(directions, strides.begin(),
                         [&](Direction way) { return exits.stride(way); });
  const int start = exits.indexOf(board.start);
  const int goal = exits.indexOf(board.goal);
  if (!search(squares, strides, start, goal)) return {.outcome = Outcome::impossible};

  Moves moves;
  moves.reserve(4 * (board.width() + board.height()));
  for (int at = goal; at != start;) {
    const int heading = squares[at] - reached;
    moves.push_back(static_cast<Direction>(heading));
    at -= strides[heading];
  }
  std::ranges::reverse(moves);
  return arrival(std::move(moves));
}

}  // namespace cornice::maze
