#pragma once

#include <cstdint>
#include <memory>

#include "board/board.hpp"

namespace cornice::maze {

/// A byte for each square, with a bit for each open neighbour.
class Exits {
 public:
  static constexpr int kinds = 16;
  static constexpr int bit(Direction way) { return 1 << static_cast<int>(way); }

  explicit Exits(const Board& board);

  std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(words_.get()); }
  int indexOf(Square square) const { return square.y * wordsPerRow_ * 8 + square.x; }

  /// From a square's byte to its neighbour's.
  int stride(Direction way) const { return indexOf(Square{} + way); }

 private:
  int wordsPerRow_;
  std::unique_ptr<std::uint64_t[]> words_;
};

}  // namespace cornice::maze
