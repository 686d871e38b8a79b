#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "board/board.hpp"
#include "rule_sets/curling/bounded/interior.hpp"

namespace cornice::curling {

/// The squares that are within some number of throws of the goal in the loose game (see `Bound`).
/// It grows a throw at a time, 16 bytes of rows at once. `Row` has a bit for each square of the
/// board's longer side.
template <typename Row>
class Reach {
 public:
  static constexpr int side = 8 * sizeof(Row);

  Reach(const Board& board, const Interior& interior)
      : height_(board.height()), innerColumns_(interior.columns) {
    for (int y = 0; y < height_; ++y) {
      walls_[y + 1] = *board.row(y);
      innerRows_[y] = interior.hasRow(y) ? ~Row{0} : 0;
    }
    goal_[board.goal.y] = Row{1} << board.goal.x;
  }

  /// Whether a stone at rest there is within reach.
  bool holds(Square stone) const { return (resting_[stone.y + 1] >> stone.x & 1) != 0; }

  /// The squares that a sliding stone wins from, counting its throw: `side` rows for each heading.
  std::span<const std::byte> crossings() const { return std::as_bytes(std::span(aged(0))); }

  /// Allows one more throw. False if that adds no square.
  bool grow() {
    const ByHeading ends = throwEnds();
    ++throws_;
    auto& [west, north, east, south] = crossings_[throws_ % 3];
    const auto& [westEnds, northEnds, eastEnds, southEnds] = ends;
    Row fromNorth = 0;
    Row fromSouth = 0;
    for (int down = 0, up = height_ - 1; up >= 0; ++down, --up) {
      north[down] = fromNorth;
      south[up] = fromSouth;
      fromNorth = (fromNorth & ~walls_[down + 1]) | northEnds[down];
      fromSouth = (fromSouth & ~walls_[up + 1]) | southEnds[up];
    }

    Band added{};
    const auto update = [&](Row* rows, const Row* earlier, Band squares) {
      added |= squares & ~load(earlier);
      store(rows, squares);
    };
    const auto& [oldWest, oldNorth, oldEast, oldSouth] = aged(1);
    for (int y = 0; y < height_; y += bandRows) {
      const Band walls = load(&walls_[y + 1]);
      const Band westward = spreadEast(load(&westEnds[y]) << 1, ~walls);
      const Band eastward = spreadWest(load(&eastEnds[y]) >> 1, ~walls);
      // No throw starts at a block that the stone touches.
      update(&resting_[y + 1], &resting_[y + 1],
             (westward & ~(walls << 1)) | (eastward & ~(walls >> 1)) |
                 (load(&north[y]) & ~load(&walls_[y])) | (load(&south[y]) & ~load(&walls_[y + 2])));
      update(&west[y], &oldWest[y], westward & innerColumns_);
      update(&east[y], &oldEast[y], eastward & innerColumns_);
      update(&north[y], &oldNorth[y], load(&north[y]) & load(&innerRows_[y]));
      update(&south[y], &oldSouth[y], load(&south[y]) & load(&innerRows_[y]));
    }
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(added);
    return (low | high) != 0;
  }

 private:
  using Band [[gnu::vector_size(16)]] = Row;
  static constexpr int bandRows = 16 / sizeof(Row);
  using Squares = std::array<Row, side>;
  /// With an empty row above and below, so that row `y` is at `y + 1`.
  using PaddedSquares = std::array<Row, side + 2>;
  using ByHeading = std::array<Squares, 4>;

  static Band load(const Row* first) {
    Band band;
    std::memcpy(&band, first, sizeof band);
    return band;
  }

  static void store(Row* first, Band band) { std::memcpy(first, &band, sizeof band); }

  /// The seeds, and the squares east of each up to and including the next wall.
  static Band spreadEast(Band seeds, Band open) { return (((seeds & open) + open) ^ open) | seeds; }

  static Band spreadWest(Band seeds, Band open) {
    open >>= 1;
    for (int stride = 1; stride < side; stride *= 2) {
      seeds |= seeds >> stride & open;
      open &= open >> stride;
    }
    return seeds;
  }

  /// The crossings as they were with that many throws fewer.
  const ByHeading& aged(int throws) const { return crossings_[(throws_ + 3 - throws) % 3]; }

  /// The goal, and the blocks that leave the stone within reach when it hits them.
  ByHeading throwEnds() const {
    ByHeading ends;
    for (int y = 0; y < height_; y += bandRows) {
      const auto crossing = [&](int idleThrows, Direction heading) {
        return load(&aged(idleThrows)[static_cast<int>(heading)][y]);
      };
      const auto hit = [&](Direction heading, Band resting, Band canLineUp) {
        const Band sideways = crossing(2, turned(heading, 1)) | crossing(2, turned(heading, -1));
        const Band goesOn = resting | crossing(0, heading) | crossing(1, opposite(heading)) |
                            (sideways & canLineUp);
        store(&ends[static_cast<int>(heading)][y],
              load(&goal_[y]) | (load(&walls_[y + 1]) & goesOn));
      };
      hit(Direction::west, load(&resting_[y + 1]) >> 1, Band{} + innerColumns_);
      hit(Direction::east, load(&resting_[y + 1]) << 1, Band{} + innerColumns_);
      hit(Direction::north, load(&resting_[y + 2]), load(&innerRows_[y]));
      hit(Direction::south, load(&resting_[y]), load(&innerRows_[y]));
    }
    return ends;
  }

  int height_;
  unsigned throws_ = 0;
  Row innerColumns_;
  Squares innerRows_{};
  Squares goal_{};
  PaddedSquares walls_{};
  PaddedSquares resting_{};
  std::array<ByHeading, 3> crossings_{};
};

}  // namespace cornice::curling
