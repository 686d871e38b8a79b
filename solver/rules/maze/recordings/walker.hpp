#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/maze/wall_follower.hpp"

namespace cornice::timeline {

/// Why a walker went the way it did. The first four are in the order of `maze::waysInOrder`.
enum class Reason : std::uint8_t { towardHand, ahead, awayFromHand, back, seeksWall };

struct Pace {
  Square from;
  Square to;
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

/// A wall follower's walk, with the reasons for its first `mostPaces` steps.
Walk recordWalk(const Board& board, maze::Hand hand, int mostPaces);

/// How often a wall follower stands on each square, row by row.
std::vector<std::uint8_t> countVisits(const Board& board, maze::Hand hand);

}  // namespace cornice::timeline
