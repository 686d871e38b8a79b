#include "rule_sets/curling/bounded/prover.hpp"

#include <algorithm>

namespace cornice::curling {

/// True if one of the throws wins.
inline bool Prover::listThrows(Position& position, Square stone, int throwsLeft) {
  int count = 0;
  int atLeast = never;
  state_.rink.forEachThrow(
      stone,
      [&](Direction heading) {
        winningThrow_ = heading;
        atLeast = 1;
      },
      [&](Direction heading, Square rest, Square block) __attribute__((always_inline)) {
        const int needed = state_.throwsVia(heading, rest);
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

/// Looks up the position just reached. True if it is known to take too many throws.
bool Prover::recallsFailure(int limit) {
  const Position& parent = line_[depth_ - 1];
  const Throw& made = parent.latest();
  Position& position = line_[depth_];
  position.gapsHash = parent.gapsHash + gapHash(made.block);
  const Memo::Key key{
      .parent = parent.entry,
      .gap = made.block,
      .stone = made.stone,
      .hash = static_cast<std::uint32_t>(position.gapsHash + stoneHash(made.stone)),
      .depth = static_cast<std::int16_t>(depth_),
  };
  position.entry = memo_.entryFor(key, state_.rink, meter_);
  if (position.entry == Memo::absent) return false;
  position.atLeast = memo_.atLeast(position.entry);
  return position.atLeast > limit - depth_;
}

inline void Prover::takeBack() {
  Position& parent = line_[--depth_];
  parent.atLeast = std::min(parent.atLeast, line_[depth_ + 1].atLeast + 1);
  state_.restore(parent.latest().block);
}

/// Backs up to the next throw worth trying, and makes it. False if there is none.
inline bool Prover::advance(const Plan& plan) {
  while (true) {
    Position& position = line_[depth_];
    if (position.tried < position.count) {
      state_.breakBlock(position.throws[position.tried++].block);
      line_[++depth_].entry = Memo::absent;
      if (!plan.remembers || !recallsFailure(plan.limit)) return true;
    } else if (depth_ == 0) {
      return false;
    } else if (position.entry != Memo::absent) {
      memo_.atLeast(position.entry) = position.atLeast;
    }
    takeBack();
  }
}

Prover::Verdict Prover::tryGames(const Plan& plan) {
  line_.resize(plan.limit);
  line_[0].entry = Memo::start;
  int wins = 0;
  do {
    if (meter_.progress.positions >= plan.givesUpAt || !meter_.countPosition(depth_)) {
      while (depth_ > 0 && !plan.resumes) takeBack();
      return {.wins = wins, .atLeast = plan.limit};
    }
    const Square stone = depth_ == 0 ? start_ : Square(line_[depth_ - 1].latest().stone);
    wins += listThrows(line_[depth_], stone, plan.limit - depth_);
  } while (wins < plan.enoughWins && advance(plan));
  return {.wins = wins, .atLeast = line_[0].atLeast};
}

Moves Prover::lastWin() const {
  Moves moves(depth_ + 1, winningThrow_);
  for (int depth = 0; depth < depth_; ++depth) moves[depth] = line_[depth].latest().heading;
  return moves;
}

}  // namespace cornice::curling
