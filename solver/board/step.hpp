#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/direction.hpp"

namespace cornice {

enum class Landing : std::uint8_t {
  refused,  ///< The move is not allowed, and nothing happens.
  rests,
  arrives,
  fallsOff,
  endless,  ///< A slide that never ends, which loses the game.
};

/// The gems and the letters of key that a player holds, a bit each. `Position` numbers them.
using Held = std::uint32_t;

/// What one move does. `Position` applies it.
struct Step {
  Landing landing = Landing::refused;
  /// Where the move ends. For a stone that falls off, the first square past the edge.
  Square to{};
  std::optional<Square> broken{};
  /// What it picks up that was not yet held.
  Held taken = 0;
  int cost = 1;
  /// The squares that a slide over special squares passes, as a measure of work.
  int passed = 0;

  friend bool operator==(const Step&, const Step&) = default;
};

/// A straight stretch of a move. It may have no length.
struct Leg {
  Square from;
  Direction heading;
  Square to;

  friend bool operator==(const Leg&, const Leg&) = default;
};

/// Between two squares of one row, column or diagonal.
Leg straightLeg(Square from, Square to);

/// Where one leg does not begin at the end of the last, the move jumps between portals.
using Legs = std::vector<Leg>;

/// A step with all that it takes to show it.
struct PlayedStep : Step {
  Square from{};
  /// Only if it turns or jumps on its way.
  Legs bentLegs{};
  /// The squares that it leaves open and plain: a block, gems, or keys and their doors.
  std::vector<Square> cleared{};

  /// At least one. The step must not be a refused one.
  Legs legs() const { return bentLegs.empty() ? Legs{straightLeg(from, to)} : bentLegs; }
};

}  // namespace cornice
