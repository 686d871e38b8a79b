#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rule_sets/maze/wall_follower.hpp"

namespace cornice::maze {

/// Why a walker went the way it did. The first four are in the order of `waysInOrder`.
enum class Reason : std::uint8_t { towardHand, ahead, awayFromHand, back, seeksWall, findsWall };

/// A move, or the turn on the spot with which a walker puts its back to the wall that it has found.
struct Pace {
  Square from;
  Square to;
  Direction heading;
  Reason reason;
  /// The wall under the hand after the step. It may be off the board.
  std::optional<Square> wall;
};

struct Walk {
  /// With all of its moves, however few of them are in `paces`.
  Route route;
  Direction firstHeading;
  std::vector<Pace> paces{};
};

/// More than anyone will step through.
inline constexpr int mostMovesExplained = 10'000;

/// A wall follower's walk, with the reasons for its first `mostMoves` moves.
Walk recordWalk(const Board& board, Hand hand, int mostMoves = mostMovesExplained);

}  // namespace cornice::maze
