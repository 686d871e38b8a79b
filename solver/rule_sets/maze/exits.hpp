#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "board/board.hpp"

namespace cornice::maze {

/// A byte for each square, with a bit for each open neighbour.
class Exits {
 public:
  static constexpr int kinds = 16;
  static constexpr int bit(Direction way) { return 1 << static_cast<int>(way); }
  /// The exits of a corridor that runs along `heading`.
  static constexpr int straight(Direction heading) {
    return (bit(Direction::west) | bit(Direction::east)) << (static_cast<int>(heading) & 1);
  }

  explicit Exits(const Board& board);

  std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(words_.get()); }
  int indexOf(Square square) const { return square.y * wordsPerRow_ * 8 + square.x; }

  /// From a square's byte to its neighbour's.
  int stride(Direction way) const { return indexOf(Square{} + way); }

 private:
  int wordsPerRow_;
  std::unique_ptr<std::uint64_t[]> words_;
};

/// The same bytes in upright strips, 8 squares wide. A cache line then holds 8 x 8 squares, and a
/// winding corridor stays in one much longer than it stays in one row.
class ExitStrips {
 public:
  /// Beside its exits, a byte says whether two steps west or east would leave the strip.
  static constexpr unsigned westSide = Exits::kinds;
  static constexpr unsigned eastSide = 2 * Exits::kinds;
  static constexpr unsigned sides = westSide | eastSide;
  static constexpr int kinds = 3 * Exits::kinds;

  explicit ExitStrips(const Board& board);

  std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(words_.get()); }
  int indexOf(Square square) const {
    return (square.x / 8 * wordsPerStrip_ + square.y) * 8 + square.x % 8;
  }

  /// How much farther a step out of a strip goes than a step within one.
  int crossing() const { return (wordsPerStrip_ - 1) * 8; }

  /// The index of a square's neighbour. `way` is a `Direction`.
  int beside(int square, int way) const { return square + strides_[way][square & 7]; }

  /// How far two steps go from a square with this byte.
  static constexpr int doubleStride(Direction way, unsigned byte, int crossing) {
    const Square step = Square{} + way;
    const bool leaves = (byte & (step.x < 0 ? westSide : eastSide)) != 0;
    return 16 * step.y + step.x * (leaves ? 2 + crossing : 2);
  }

 private:
  /// By direction, and by column within the strip.
  std::array<std::array<int, 8>, 4> strides_{};
  int wordsPerStrip_;
  std::unique_ptr<std::uint64_t[]> words_;
};

}  // namespace cornice::maze
