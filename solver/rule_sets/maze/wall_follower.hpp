#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "board/board.hpp"
#include "board/route.hpp"

namespace cornice::maze {

/// The value is the quarter turn toward that hand.
enum class Hand : std::int8_t { left = -1, right = 1 };

/// Toward the hand, ahead, away from the hand, back.
constexpr std::array<Direction, 4> waysInOrder(Hand hand, Direction heading) {
  const int turn = static_cast<int>(hand);
  return {turned(heading, turn), heading, turned(heading, -turn), opposite(heading)};
}

/// Away from the edge or wall that the start touches. Empty if it touches neither: the walker then
/// goes north to find one.
std::optional<Direction> firstHeading(const Board& board);

Route followWall(const Board& board, Hand hand);

}  // namespace cornice::maze
