#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "direction.hpp"
#include "special.hpp"

namespace cornice {

/// A grid of open squares and walls, with a start and a goal. An open square may be special.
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

  /// `square` must be on the board. A wall takes the place of a special square.
  void setWall(Square square, bool wall = true) {
    if (wall && hasSpecials()) replaceSpecial(square, Special::plain);
    std::uint64_t& word = row(square.y)[square.x / 64];
    word = (word & ~bit(square)) | (wall ? bit(square) : 0);
  }

  bool hasSpecials() const { return specialCount_ != 0; }

  /// `square` must be on the board.
  Special specialAt(Square square) const {
    return hasSpecials() ? specials_[square.y * width_ + square.x] : Special::plain;
  }

  /// `square` must be on the board. It is open afterwards.
  void setSpecial(Square square, Special special) {
    setWall(square, false);
    replaceSpecial(square, special);
  }

  friend bool operator==(const Board&, const Board&) = default;

  /// Internal. Bit `x % 64` of word `x / 64` is set for a wall; bits past the width stay clear.
  const std::uint64_t* row(int y) const { return words_.data() + y * wordsPerRow(); }
  /// Internal.
  std::uint64_t* row(int y) { return words_.data() + y * wordsPerRow(); }
  /// Internal.
  std::size_t wordsPerRow() const { return (static_cast<std::size_t>(width_) + 63) / 64; }
  /// Internal. Row by row, or empty if every square is plain.
  std::span<const Special> specials() const { return specials_; }
  /// Internal. One for each square, or none at all. No wall may have one but `plain`.
  void setSpecials(std::vector<Special> specials);

 private:
  void replaceSpecial(Square square, Special special);

  static std::uint64_t bit(Square square) { return std::uint64_t{1} << (square.x & 63); }

  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint64_t> words_;
  /// Empty while the count is 0, so that equal boards compare equal.
  std::vector<Special> specials_;
  int specialCount_ = 0;
};

}  // namespace cornice
