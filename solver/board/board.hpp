#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "direction.hpp"

namespace cornice {

/// A grid of open squares and walls, with a start and a goal.
class Board {
 public:
  Square start;
  Square goal;

  Board() = default;

  /// An open board with the start at the top left and the goal at the bottom right.
  Board(int width, int height)
      : goal{width - 1, height - 1},
        width_(std::max(width, 0)),
        height_(std::max(height, 0)),
        words_(wordsPerRow() * height_) {}

  int width() const { return width_; }
  int height() const { return height_; }

  bool contains(Square square) const {
    return square.x >= 0 && square.x < width_ && square.y >= 0 && square.y < height_;
  }

  /// `square` must be on the board.
  bool isWall(Square square) const { return (row(square.y)[square.x / 64] & bit(square)) != 0; }

  /// False for a wall, and for any square off the board.
  bool isOpen(Square square) const { return contains(square) && !isWall(square); }

  /// `square` must be on the board.
  void setWall(Square square, bool wall = true) {
    std::uint64_t& word = row(square.y)[square.x / 64];
    word = (word & ~bit(square)) | (wall ? bit(square) : 0);
  }

  friend bool operator==(const Board&, const Board&) = default;

  /// Internal. Bit `x % 64` of word `x / 64` is set for a wall; bits past the width stay clear.
  const std::uint64_t* row(int y) const { return words_.data() + y * wordsPerRow(); }
  /// Internal.
  std::uint64_t* row(int y) { return words_.data() + y * wordsPerRow(); }
  /// Internal.
  std::size_t wordsPerRow() const { return (static_cast<std::size_t>(width_) + 63) / 64; }

 private:
  static std::uint64_t bit(Square square) { return std::uint64_t{1} << (square.x & 63); }

  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace cornice
