// Each directed edge between open squares has one successor under a hand's rule, and one
// predecessor. So a walk that never arrives repeats its first edge before any other, and needs no
// record of where it has been.

#include "rule_sets/maze/wall_follower.hpp"

#include <algorithm>
#include <cstddef>

#include "rule_sets/maze/exits.hpp"
#include "rule_sets/maze/walk.hpp"

namespace cornice::maze {
namespace {

/// The way out of a square, by the heading into it and its exits.
using Turns = std::array<std::array<Direction, Exits::kinds>, 4>;

constexpr Turns turnsOf(Hand hand) {
  Turns turns{};
  for (const Direction heading : directions) {
    const auto ways = waysInOrder(hand, heading);
    for (int exits = 1; exits < Exits::kinds; ++exits) {
      turns[static_cast<int>(heading)][exits] =
          *std::ranges::find_if(ways, [&](Direction way) { return exits & Exits::bit(way); });
    }
  }
  return turns;
}

constexpr Turns leftTurns = turnsOf(Hand::left);
constexpr Turns rightTurns = turnsOf(Hand::right);

/// Continues `moves`, which have led to `from`.
Route walkAlong(const Board& board, const Turns& turns, Square from, Direction heading,
                Moves moves) {
  Exits exits(board);
  const std::uint8_t* const origin = exits.bytes() + exits.indexOf(from);
  const std::uint8_t* const goal = exits.bytes() + exits.indexOf(board.goal);
  if (*origin == 0) return {.outcome = Outcome::impossible};

  // The same table as distances in memory, so that a step waits for one look-up and not two.
  std::array<std::array<std::ptrdiff_t, Exits::kinds>, 4> strides{};
  for (int in = 0; in < 4; ++in) {
    std::ranges::transform(turns[in], strides[in].begin(),
                           [&](Direction way) { return exits.stride(way); });
  }

  const Direction firstWay = turns[static_cast<int>(heading)][*origin];
  const std::uint8_t* at = origin;
  for (bool begun = false;;) {
    std::array<Direction, 4096> batch;
    auto move = batch.begin();
    for (; move < batch.end() - 1; begun = true) {
      const auto in = static_cast<int>(heading);
      const std::uint8_t open = *at;
      heading = turns[in][open];
      if (at == goal || (at == origin && heading == firstWay && begun)) {
        moves.insert(moves.end(), batch.begin(), move);
        if (at == goal) return arrival(std::move(moves));
        return {.outcome = Outcome::loops, .moves = std::move(moves)};
      }
      const std::ptrdiff_t stride = strides[in][open];
      *move++ = heading;
      at += stride;
      // Between the rooms of a maze this always holds, so the processor need not wait to see it.
      if (*at == Exits::straight(heading) && at != goal && at != origin) {
        *move++ = heading;
        at += stride;
      }
    }
    // A long walk rarely has more moves than the board has squares, and growing would copy it.
    moves.reserve(static_cast<std::size_t>(board.width()) * board.height());
    moves.insert(moves.end(), batch.begin(), move);
  }
}

}  // namespace

std::optional<Direction> firstHeading(const Board& board) {
  for (const Direction behind : directions) {
    if (!board.contains(board.start + behind)) return opposite(behind);
  }
  for (const Direction behind : directions) {
    if (board.isWall(board.start + behind)) return opposite(behind);
  }
  return std::nullopt;
}

Route followWall(const Board& board, Hand hand) {
  Moves moves;
  Square at = board.start;
  const std::optional<Direction> first = firstHeading(board);
  while (!first && at != board.goal && board.isOpen(at + Direction::north)) {
    moves.push_back(Direction::north);
    at = at + Direction::north;
  }
  return walkAlong(board, hand == Hand::left ? leftTurns : rightTurns, at,
                   first.value_or(Direction::south), std::move(moves));
}

}  // namespace cornice::maze
