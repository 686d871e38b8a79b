// Hadlock's method on bit masks. A walk's length is the Manhattan distance plus twice its detours,
// so the fewest detours make the shortest walk. Round k takes every step toward the start that it
// can, in any order, and leaves the steps away from it to round k + 1.

#include "rule_sets/maze/flood.hpp"

#include <cstddef>
#include <utility>
#include <vector>

namespace cornice::maze {
namespace {

/// Squares that a step has led to. The flood may since have reached them another way.
struct Seed {
  Squares squares;
  int tile;
  int column;
};

/// A list that grows without a branch, since in a maze no branch here could be predicted.
class Seeds {
 public:
  bool empty() const { return end_ == store_.data(); }
  const Seed* begin() const { return store_.data(); }
  const Seed* end() const { return end_; }
  void clear() { end_ = store_.data(); }

  /// Enough for all that one tile can add.
  void makeRoom() {
    if (end_ < full_) return;
    const std::size_t kept = end() - begin();
    store_.resize(2 * kept + 64);
    end_ = store_.data() + kept;
    full_ = store_.data() + store_.size() - 8;
  }

  void addUnlessEmpty(Seed seed) {
    *end_ = seed;
    end_ += seed.squares != 0;
  }

 private:
  std::vector<Seed> store_;
  Seed* end_ = nullptr;
  Seed* full_ = nullptr;
};

/// Adds the squares that any number of steps `Way` reach within the tile: 1, then 2, then 4 at
/// once.
template <Direction Way>
Squares slide(Squares wet, Squares open) {
  open &= ~edge(opposite(Way));
  for (const int steps : {1, 2, 4}) {
    wet |= shifted(wet, steps * bitStride(Way)) & open;
    open &= shifted(open, steps * bitStride(Way));
  }
  return wet;
}

class Flood {
 public:
  Flood(const Board& board, Tiles& tiles)
      : tiles_(tiles.data()),
        columns_(tiles.columns()),
        startColumn_(tiles.columnOf(board.start)),
        startRowBegin_(tiles.rowOf(board.start) * columns_) {
    now_.makeRoom();
    now_.addUnlessEmpty({Squares{1} << tiles.bitOf(board.goal), tiles.tileOf(board.goal),
                         tiles.columnOf(board.goal)});
  }

  std::optional<int> run() {
    const Tile& startTile = tiles_[startRowBegin_ + startColumn_];
    for (int detours = 0; !now_.empty(); ++detours) {
      const int parity = detours & 1;
      while (!now_.empty()) spreadWave(parity);
      if ((startTile.reached[parity] >> 63) != 0) return detours;
      std::swap(now_, next_);
    }
    return std::nullopt;
  }

 private:
  /// Uses up the round's seeds so far. Those that they add make the next wave.
  void spreadWave(int parity) {
    using enum Direction;
    std::swap(wave_, now_);
    for (const Seed *at = wave_.begin(), *const end = wave_.end(); at != end;) {
      Seed seed = *at++;
      // On open ground the two seeds of a tile come together, and one visit serves both.
      for (; at != end && at->tile == seed.tile; ++at) seed.squares |= at->squares;
      const bool below = seed.tile >= startRowBegin_ + columns_;
      if (seed.column > startColumn_) {
        below ? spread<west, north>(seed, parity) : spread<west, south>(seed, parity);
      } else {
        below ? spread<east, north>(seed, parity) : spread<east, south>(seed, parity);
      }
    }
    wave_.clear();
  }

  /// `Across` and `Along` lead toward the start.
  template <Direction Across, Direction Along>
  void spread(Seed seed, int parity) {
    Tile& tile = tiles_[seed.tile];
    const Squares open = tile.unreached;
    Squares wet = seed.squares & open;
    if (wet == 0) return;
    do {
      wet = slide<Along>(slide<Across>(wet, open), open);
    } while ((stepWithin(wet, Across) & open & ~wet) != 0);
    tile.unreached = open & ~wet;
    tile.reached[parity] |= wet;

    now_.makeRoom();
    next_.makeRoom();
    const Squares back = stepWithin(wet, opposite(Across)) | stepWithin(wet, opposite(Along));
    next_.addUnlessEmpty({back & open & ~wet, seed.tile, seed.column});
    seed.squares = wet;
    cross<opposite(Across)>(seed, next_);
    cross<opposite(Along)>(seed, next_);
    // Leaving the start's column or row is a detour on either side.
    if (Across == Direction::east && seed.column == startColumn_) {
      cross<Across>(seed, next_);
    } else {
      cross<Across>(seed, now_);
    }
    if (Along == Direction::south && seed.tile >= startRowBegin_) {
      cross<Along>(seed, next_);
    } else {
      cross<Along>(seed, now_);
    }
  }

  template <Direction Way>
  void cross(Seed from, Seeds& seeds) const {
    constexpr Square step = Square{} + Way;
    const int tile = from.tile + step.y * columns_ + step.x;
    seeds.addUnlessEmpty(
        {stepAcross(from.squares, Way) & tiles_[tile].unreached, tile, from.column + step.x});
  }

  Tile* tiles_;
  int columns_;
  int startColumn_;
  int startRowBegin_;
  Seeds wave_;
  Seeds now_;
  Seeds next_;
};

}  // namespace

std::optional<int> flood(const Board& board, Tiles& tiles) { return Flood(board, tiles).run(); }

}  // namespace cornice::maze
