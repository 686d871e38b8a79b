#pragma once

// A board of up to 8 x 8 fits in one word, and most games on one end within a few throws. Playing
// them all out is then quicker than building a bound.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "board/board.hpp"
#include "rule_sets/curling/search.hpp"

namespace cornice::curling {

class SmallBoardSearch {
 public:
  static bool fits(const Board& board) { return std::max(board.width(), board.height()) <= side; }

  /// Of the optimal routes, the first in the order of `Direction`. Empty if there are too many
  /// games, or if the limit ended one and none won: a bound may still prove that impossible.
  static std::optional<Searched> run(const Board& board, int limit) {
    SmallBoardSearch search(indexOf(board.goal), std::min(limit, longestGame));
    std::uint64_t stops = std::uint64_t{1} << search.goal_;
    for (int y = 0; y < board.height(); ++y) stops |= *board.row(y) << (y * side);
    search.playOn(stops, indexOf(board.start), 1, 0);

    const bool won = search.bestThrows_ <= std::min(limit, longestGame);
    if (search.positions_ > mostPositions || (search.cutShort_ && !won)) return std::nullopt;
    Searched searched{.route = {}, .positions = search.positions_};
    if (!won) return searched;
    searched.route = {Outcome::solved, Moves(search.bestThrows_), search.bestThrows_};
    for (int at = search.bestThrows_; at-- > 0; search.bestLine_ >>= 2) {
      searched.route.moves[at] = static_cast<Direction>(search.bestLine_ & 3);
    }
    return searched;
  }

 private:
  static constexpr int side = 8;
  static constexpr unsigned mostPositions = 64;
  /// A line of play has two bits a throw.
  static constexpr int longestGame = 32;

  SmallBoardSearch(int goal, int limit) : goal_(goal), bestThrows_(limit + 1) {}

  static int indexOf(Square square) { return square.y * side + square.x; }

  /// `stops` has a bit for each block and for the goal. The next throw is number `throws`.
  void playOn(std::uint64_t stops, int stone, int throws, std::uint64_t line) {
    if (++positions_ > mostPositions) return;
    const std::uint64_t row = stops & std::uint64_t{0xff} << (stone & ~7);
    const std::uint64_t column = stops & std::uint64_t{0x0101010101010101} << (stone & 7);
    const std::uint64_t before = (std::uint64_t{1} << stone) - 1;
    // Off the board, at -1 or 64, where nothing stops the stone.
    const std::array ends{63 - std::countl_zero(row & before),
                          63 - std::countl_zero(column & before), std::countr_zero(row & ~before),
                          std::countr_zero(column & ~before)};
    constexpr std::array strides{-1, -side, 1, side};

    unsigned wins = 0;
    unsigned rests = 0;
    for (int way = 0; way < 4; ++way) {
      wins |= unsigned{ends[way] == goal_} << way;
      rests |= (unsigned{(ends[way] & ~63) == 0} & unsigned{ends[way] != stone + strides[way]})
               << way;
    }
    if (wins != 0) {
      bestThrows_ = throws;
      bestLine_ = line << 2 | std::countr_zero(wins);
      return;
    }
    for (; rests != 0 && throws + 1 < bestThrows_; rests &= rests - 1) {
      const int way = std::countr_zero(rests);
      playOn(stops ^ std::uint64_t{1} << ends[way], ends[way] - strides[way], throws + 1,
             line << 2 | way);
    }
    cutShort_ |= rests != 0;
  }

  int goal_;
  int bestThrows_;
  std::uint64_t bestLine_ = 0;
  unsigned positions_ = 0;
  bool cutShort_ = false;
};

}  // namespace cornice::curling
