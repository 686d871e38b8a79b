#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/board.hpp"

namespace cornice::timeline {

/// A throw is tried, or else taken back for one of three reasons.
enum class Act : std::uint8_t { tries, atLimit, cannotImprove, exhausted };

struct Event {
  Act act;
  Direction heading;
  /// The event whose throw led to the position that this throw is made from. Empty at the start.
  std::optional<int> parent;
  /// The positions searched and the fewest throws found, up to and including this event.
  int positions;
  std::optional<int> best;
};

struct Caps {
  int events;
  int positions;
};

struct Tally {
  /// The positions whose throws were tried.
  int positions = 0;
  bool finished = true;
};

struct Textbook {
  std::vector<Event> events{};
  /// False if the search went on after the last event.
  bool whole = true;
  Tally tally{};
  std::optional<int> best{};
};

/// The depth-first search of contest solutions: try each throw, break the block, search on and put
/// the block back. It turns back only at the limit, or where it cannot beat its best.
Textbook recordTextbook(const Board& board, std::optional<int> maxThrows, Caps caps);

/// The work of Cornice's own search, which is stopped soon after `mostPositions`.
Tally tallyOwnSearch(const Board& board, std::optional<int> maxThrows, int mostPositions);

}  // namespace cornice::timeline
