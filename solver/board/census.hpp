#pragma once

#include <array>
#include <optional>
#include <vector>

#include "board/board.hpp"
#include "board/special_kinds.hpp"

namespace cornice {

/// Which special squares a board has, and where those are that bear on others. Squares are in
/// reading order.
struct Census {
  std::vector<Square> gems{};
  std::array<std::vector<Square>, pairCount> keys{};
  std::array<std::vector<Square>, pairCount> doors{};
  std::array<std::vector<Square>, pairCount> portals{};
  bool hasArrows = false;
  /// The first square whose value is none of `Special`'s.
  std::optional<Square> unknown{};

  /// The gems, and the letters of key. Each doubles the positions of a game.
  int collectables() const;

  /// Whether some portal has its twin.
  bool hasJumps() const;

  /// Whether rough ground is the only kind.
  bool hasOnlyGround() const;

  /// Where a move onto that portal goes on from: its twin, or itself if it has none.
  Square twinOf(const SpecialKind& portal, Square square) const {
    const std::vector<Square>& pair = portals[portal.variant];
    return pair.front() == square ? pair.back() : pair.front();
  }
};

Census censusOf(const Board& board);

}  // namespace cornice
