// Hadlock's method on bit masks. A walk's length is the Manhattan distance plus twice its detours,
// so the fewest detours make the shortest walk. Round k takes every step toward the start that it
// can, in any order, and leaves the steps away from it to round k + 1.

#include "maze/flood.hpp"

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
  std::size_t size() const { return end_ - store_.data(); }
  const Seed& operator[](std::size_t at) const { return store_[at]; }
  void clear() { end_ = store_.data(); }

  /// Enough for all that one tile can add.
  void makeRoom() {
    if (end_ < full_) return;
    const std::size_t kept = size();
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
    using enum Direction;
    const Tile& startTile = tiles_[startRowBegin_ + startColumn_];
    for (int detours = 0; !now_.empty(); ++detours) {
      const int parity = detours & 1;
      for (std::size_t at = 0; at < now_.size(); ++at) {
        Seed seed = now_[at];
        // On open ground the two seeds of a tile come together, and one visit serves both.
        while (at + 1 < now_.size() && now_[at + 1].tile == seed.tile)
          seed.squares |= now_[++at].squares;
        const bool below = seed.tile >= startRowBegin_ + columns_;
        if (seed.column > startColumn_) {
          below ? spread<west, north>(seed, parity) : spread<west, south>(seed, parity);
        } else {
          below ? spread<east, north>(seed, parity) : spread<east, south>(seed, parity);
        }
      }
      if ((startTile.reached[parity] >> 63) != 0) return detours;
      std::swap(now_, next_);
      next_.clear();
    }
    return std::nullopt;
  }

 private:
  /// `Across` and `Along` lead toward the start.
  template <Direction Across, Direction Along>
  void spread(Seed seed, int parity) {
    Tile& tile = tiles_[seed.tile];
    const Squares open = tile.unreached;
    Squares wet = seed.squares & open;
    if (wet == 0) return;
    const auto grown = [open](Squares from) {
      return from | ((stepWithin(from, Across) | stepWithin(from, Along)) & open);
    };
    for (Squares before = 0; wet != before; wet = grown(before)) {
      before = grown(grown(grown(grown(wet))));
    }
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
  Seeds now_;
  Seeds next_;
};

}  // namespace

std::optional<int> flood(const Board& board, Tiles& tiles) { return Flood(board, tiles).run(); }

}  // namespace cornice::maze
