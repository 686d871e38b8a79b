// After the flood, a neighbour is one step closer to the goal if it lies farther from the start and
// has as many detours, or nearer to the start and has one fewer. Its only other possible count
// differs from that by one, so the parity tells them apart.

#include "rule_sets/maze/detours.hpp"

#include <cstdlib>

#include "rule_sets/maze/flood.hpp"
#include "rule_sets/maze/tiles.hpp"
#include "rule_sets/maze/walk.hpp"

namespace cornice::maze {
namespace {

/// The squares of a tile from which a step `Way` is on a shortest route to the goal. `inward` are
/// those from which it leads toward the start.
template <Direction Way>
Squares onward(const Tiles& tiles, int tile, Squares inward) {
  const Tile& here = tiles[tile];
  const Tile& beyond = tiles[tile + tiles.stride(Way)];
  const auto facing = [&](int parity) {
    return stepWithin(here.reached[parity], opposite(Way)) |
           stepAcross(beyond.reached[parity], opposite(Way));
  };
  const Squares wantsOdd = here.reached[1] ^ inward;
  return (facing(1) & wantsOdd) | (facing(0) & ~wantsOdd);
}

/// The squares from which a step east or south leads toward the start, in a tile that lies `ahead`
/// tiles before the start's.
constexpr Squares inwardSquares(Direction way, int ahead) {
  return ahead > 0 ? ~Squares{0} : ahead == 0 ? ~edge(way) : 0;
}

Moves trace(const Board& board, const Tiles& tiles, int length) {
  using enum Direction;
  Moves moves(length);
  auto move = moves.begin();
  // The tile, counted from the start's, and the square in it.
  Square place{};
  int bit = tiles.bitOf(board.start);
  const int startTile = tiles.tileOf(board.start);
  for (const auto end = moves.end();;) {
    const int tile = startTile + place.y * tiles.columns() + place.x;
    const Squares goWest = onward<west>(tiles, tile, place.x > 0 ? ~Squares{0} : 0);
    const Squares goNorth = onward<north>(tiles, tile, place.y > 0 ? ~Squares{0} : 0) & ~goWest;
    const Squares goEast =
        onward<east>(tiles, tile, inwardSquares(east, -place.x)) & ~(goWest | goNorth);
    const Squares goSouth = ~(goWest | goNorth | goEast);
    const Squares leaving = (goWest & edge(west)) | (goNorth & edge(north)) |
                            (goEast & edge(east)) | (goSouth & edge(south));
    const Squares lowBits = goNorth | goSouth;
    const Squares highBits = goEast | goSouth;

    static constexpr std::array strides{bitStride(west), bitStride(north), bitStride(east),
                                        bitStride(south)};
    for (bool left = false; !left;) {
      const auto way = static_cast<int>((lowBits >> bit & 1) + 2 * (highBits >> bit & 1));
      *move = static_cast<Direction>(way);
      if (++move == end) return moves;
      left = (leaving >> bit & 1) != 0;
      bit += strides[way];
    }
    place = place + move[-1];
    bit -= 8 * strides[static_cast<int>(move[-1])];
  }
}

}  // namespace

Route routeByDetours(const Board& board) {
  Tiles tiles(board);
  const std::optional<int> detours = flood(board, tiles);
  if (!detours) return {.outcome = Outcome::impossible};
  const int direct =
      std::abs(board.goal.x - board.start.x) + std::abs(board.goal.y - board.start.y);
  if (direct == 0) return arrival({});
  return arrival(trace(board, tiles, direct + 2 * *detours));
}

}  // namespace cornice::maze
