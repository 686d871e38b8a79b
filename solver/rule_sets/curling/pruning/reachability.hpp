#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/board.hpp"
#include "rule_sets/curling/pruning/tiles.hpp"
#include "rules/meter.hpp"

namespace cornice::curling {

/// For one tile and each heading, the squares where a throw may come to rest.
using Stops = std::array<Tile, 4>;

/// What the rest of a game could ever touch. It follows all throws at once, and lets a block that
/// one of them hits either stand or be gone from then on, so it takes in every real game. Then it
/// goes back from the goal, and keeps only the throws that lead there.
///
/// Each question takes `stops`, which must hold every stop of every win that it asks about, and
/// narrows them. What is left holds for the positions that follow, too.
class Reachability {
 public:
  Reachability(const Board& board, Meter& meter);

  const Tiling& tiling() const { return tiling_; }
  const Tiles& blocks() const { return blocks_; }

  /// Breaks a block, or puts it back.
  void toggle(Square block) { blocks_[tiling_.tileOf(block)] ^= Tiling::bitOf(block); }

  /// The squares before every block.
  std::vector<Stops> allStops() const;

  /// Takes away the stops before one block, and gives their headings, a bit each.
  unsigned dropStops(Square block, Stops* stops) const;

  /// The stone's square and those where it may come to rest, whether it then wins or not.
  Tiles restsFrom(Square stone);

  /// False if no game from `stone` wins. It drops the stops that are out of reach or lead nowhere.
  bool mayWin(Square stone, Stops* stops);

  /// As `mayWin`, and knows that no block is hit twice. It drops the stops that the stone reaches
  /// only after breaking their block, and those from which it wins only by hitting that block
  /// again. That costs about one `mayWin` for each block.
  bool mayWinHittingOnce(Square stone, Stops* stops);

  /// False if no game wins within `throws`. `allowed` has a set for each throw, with the squares
  /// where a win may rest after it, and `rests` gets them narrowed.
  bool mayWinWithin(Square stone, int throws, Stops* stops, const Tile* allowed, Tile* rests);

  /// Makes room for that many throws in `mayWinWithin`, at `bytesPerThrow` for each tile.
  void reserve(int throws);
  static constexpr int bytesPerThrow = 8 * sizeof(Tile);

  /// After a win was not ruled out: every square that one may cross, and every block it may hit.
  const Tiles& touched() const { return touched_; }

 private:
  /// What one throw can do in one tile, by heading.
  struct Slides {
    std::array<Tile, 4> crossed;
    /// By this throw or an earlier one.
    std::array<Tile, 4> hit;
  };

  /// In place of a throw's number: all the throws of a game at once.
  static constexpr int anyThrow = 0;
  // How many throws after a block is hit its gap can first be crossed, as in the loose game.
  static constexpr int straightOnDelay = 1;
  static constexpr int backwardDelay = 2;
  static constexpr int sidewaysDelay = 3;

  /// Throw 1 has empty ones before it to look back on.
  Slides* slidesOf(int number) {
    return &slides_[(number == anyThrow ? 0 : number + sidewaysDelay) * tiling_.count()];
  }

  bool slide(int number, const Tile* from, const Stops* stops, const Tile* allowed, Tile* rests);
  void slideBack(int number, const Tile* rests, const Stops* stops, Tile* from);
  bool mayArrive(Square stone, const Stops* stops);
  void spreadBack(const Stops* stops);
  /// Which part of a game must do without a second hit: before the stop, or after it.
  enum class Half : std::uint8_t { before, after };
  void dropSecondHits(Square stone, Stops* stops, Half half);
  void dropSecondHitsOn(Square block, Square stone, Stops* stops, Half half);
  void beginAt(Square stone);
  void forgetUseful();
  void keepUseful(Stops* stops);
  void clear(Tile* tiles, int sets = 1) const;
  void charge(int tiles);

  Tiling tiling_;
  Meter& meter_;
  Square goal_;
  Tiles blocks_{};
  Tiles everywhere_;
  /// The stone's square, and those where it may come to rest.
  Tiles reached_{};
  /// The squares from which a throw leads to the goal.
  Tiles alive_{};
  Tiles touched_{};
  std::vector<Stops> useful_;
  std::vector<Slides> slides_;
  int uncharged_ = 0;
};

}  // namespace cornice::curling
