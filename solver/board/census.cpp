#include "board/census.hpp"

#include <algorithm>

#include "board/squares.hpp"

namespace cornice {
namespace {

/// A large board is nearly all ground, which is passed over this many squares at a time.
constexpr std::size_t squaresAtOnce = 256;

/// Has no branch, so that the compiler can use vectors.
bool isAllGround(std::span<const Special> squares) {
  std::uint8_t others = 0;
  for (const Special special : squares) {
    const int rough = int{special >= Special::cost2} & int{special <= Special::cost9};
    others |= (rough | int{special == Special::plain}) ^ 1;
  }
  return others == 0;
}

void addTo(Census& census, Special special, Square square) {
  const SpecialKind& kind = kindOf(special);
  switch (kind.effect) {
    case Effect::none:
      if (special != Special::plain && !census.unknown) census.unknown = square;
      break;
    case Effect::rough: break;
    case Effect::arrow: census.hasArrows = true; break;
    case Effect::portal: census.portals[kind.variant].push_back(square); break;
    case Effect::key: census.keys[kind.variant].push_back(square); break;
    case Effect::door: census.doors[kind.variant].push_back(square); break;
    case Effect::gem: census.gems.push_back(square); break;
  }
}

int listsWith(const std::array<std::vector<Square>, pairCount>& lists, std::size_t least) {
  return static_cast<int>(
      std::ranges::count_if(lists, [&](const auto& squares) { return squares.size() >= least; }));
}

}  // namespace

int Census::collectables() const { return static_cast<int>(gems.size()) + listsWith(keys, 1); }

bool Census::hasJumps() const { return listsWith(portals, 2) > 0; }

bool Census::hasOnlyGround() const {
  return !hasArrows && collectables() + listsWith(doors, 1) + listsWith(portals, 1) == 0;
}

Census censusOf(const Board& board) {
  Census census;
  const std::span<const Special> all = board.specials();
  for (std::size_t first = 0; first < all.size(); first += squaresAtOnce) {
    const std::size_t end = std::min(first + squaresAtOnce, all.size());
    if (isAllGround(all.subspan(first, end - first))) continue;
    for (auto at = static_cast<int>(first); at < end; ++at) {
      if (all[at] != Special::plain) addTo(census, all[at], squareAt(board, at));
    }
  }
  return census;
}

}  // namespace cornice
