#include "curling/prover.hpp"

#include <algorithm>

namespace cornice::curling {

/// True if one of the throws wins.
inline bool Prover::listThrows(Position& position, Square stone, int throwsLeft) {
  int count = 0;
  int atLeast = never;
  game_.rink.forEachThrow(
      stone,
      [&](Direction heading) {
        winningThrow_ = heading;
        atLeast = 1;
      },
      [&](Direction heading, Square rest, Square block) __attribute__((always_inline)) {
        const int needed = game_.throwsVia(heading, rest);
        const bool promising = needed <= throwsLeft;
        position.throws[count] = {rest, block, heading};
        count += promising;
        atLeast = std::min(atLeast, promising ? never : needed);
      });
  position.count = count;
  position.tried = 0;
  position.atLeast = atLeast;
  return atLeast == 1;
}

Prover::Verdict Prover::tryGames(int limit, int enough, bool remembering) {
  line_.resize(limit);
  line_[0].entry = Memo::start;
  int wins = 0;
  int depth = 0;
  for (Square stone = start_;;) {
    if (!meter_.countPosition(depth)) return {};
    if (listThrows(line_[depth], stone, limit - depth) && ++wins == enough) {
      line_.resize(depth + 1);
      return {.wins = wins};
    }
    // Back up to the next throw worth trying, and make it.
    while (true) {
      Position& position = line_[depth];
      if (position.tried == position.count) {
        if (depth == 0) return {.wins = wins, .atLeast = position.atLeast};
        if (position.entry >= 0) memo_.atLeast(position.entry) = std::min(position.atLeast, never);
        Position& parent = line_[--depth];
        parent.atLeast = std::min(parent.atLeast, position.atLeast + 1);
        game_.restore(parent.throws[parent.tried - 1].block);
        continue;
      }
      const Throw made = position.throws[position.tried++];
      Position& next = line_[++depth];
      game_.breakBlock(made.block);
      next.entry = Memo::absent;
      if (remembering) {
        next.gapsHash = position.gapsHash + gapHash(made.block);
        const auto hash = static_cast<std::uint32_t>(next.gapsHash + stoneHash(made.stone));
        next.entry = memo_.entryFor(
            {position.entry, made.block, made.stone, hash, static_cast<std::int16_t>(depth)},
            game_.rink, meter_);
        if (next.entry >= 0 && memo_.atLeast(next.entry) > limit - depth) {
          next.count = next.tried = 0;
          next.atLeast = memo_.atLeast(next.entry);
          continue;
        }
      }
      stone = made.stone;
      break;
    }
  }
}

Moves Prover::lastWin() const {
  Moves moves(line_.size(), winningThrow_);
  for (int depth = 0; depth + 1 < line_.size(); ++depth) {
    moves[depth] = line_[depth].throws[line_[depth].tried - 1].heading;
  }
  return moves;
}

}  // namespace cornice::curling
