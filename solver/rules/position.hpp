#pragma once

#include <span>
#include <string>

#include "board/census.hpp"
#include "board/squares.hpp"
#include "rules/rule_set.hpp"

namespace cornice {

/// The stone's square and all that play has changed: blocks broken, keys and gems held. A rule set
/// says what a move would do, and only this class applies it. The tuned searches alone go round it.
class Position {
 public:
  /// At the start. The puzzle has passed `checkPuzzle`, but for where its start lies.
  explicit Position(const Puzzle& puzzle);
  Position(const RuleSet& rules, Board board, Diagonals diagonals = Diagonals::none);

  /// Without the broken blocks. What is held still lies on it.
  const Board& board() const { return board_; }
  /// Empty where the rules ignore special squares.
  const Census& census() const { return census_; }
  Diagonals diagonals() const { return diagonals_; }
  Square stone() const { return stone_; }
  Held held() const { return held_; }

  /// The moves that the rules have, allowed here or not.
  std::span<const Direction> headings() const {
    if (diagonals_ == Diagonals::none) return directions;
    return directionsWithDiagonals;
  }

  /// What one of `headings` would do.
  Step step(Direction heading) const { return rules_->step(*this, heading, nullptr); }

  /// The step must rest or arrive.
  void apply(const Step& step) {
    stone_ = step.to;
    held_ |= step.taken;
    if (step.broken) board_.setWall(*step.broken, false);
  }

  /// Of the steps applied, the latest first.
  void takeBack(const Step& step, Square from) {
    stone_ = from;
    held_ &= ~step.taken;
    if (step.broken) board_.setWall(*step.broken);
  }

  /// Tries any move, and applies it if it rests or arrives.
  PlayedStep play(Direction heading);

  /// Plays the moves up to and including the first that does not come to rest.
  std::vector<PlayedStep> play(const Moves& moves);

  bool hasWon() const { return wins(stone_, held_); }

  /// The board of the game that is left, which starts at the stone and lacks what is held and the
  /// doors that it opens.
  Board remainder() const;

  /// The symbols of the keys held, such as "ac".
  std::string keysHeld() const;
  int gemsLeft() const;

  friend bool operator==(const Position& a, const Position& b) {
    return a.stone_ == b.stone_ && a.held_ == b.held_ && a.board_ == b.board_;
  }

  // Where no move breaks a block, positions have numbers: a layer of squares for each `Held`.

  int count() const { return areaOf(board_) << census_.collectables(); }
  int number() const { return numberOf(stone_, held_); }
  int numberAfter(const Step& step) const { return numberOf(step.to, held_ | step.taken); }
  void goTo(int number) {
    goTo(squareAt(board_, number % areaOf(board_)), number / areaOf(board_));
  }
  void goTo(Square stone, Held held) {
    stone_ = stone;
    held_ = held;
  }

  // For the steps of the rule sets, in the course of which more may come to be held.

  /// Neither off the board, nor a wall, nor a shut door.
  bool isPassable(Square square, Held held) const {
    if (!board_.isOpen(square)) return false;
    const SpecialKind& kind = kindOf(board_.specialAt(square));
    return kind.effect != Effect::door || (held & keyBits_[kind.variant]) != 0;
  }

  /// The key or the gem on that square, or 0.
  Held itemAt(Square square) const {
    const SpecialKind& kind = kindOf(board_.specialAt(square));
    if (kind.effect == Effect::key) return keyBits_[kind.variant];
    return kind.effect == Effect::gem ? gemBit(square) : 0;
  }

  bool wins(Square square, Held held) const {
    return square == board_.goal && (held & allGems_) == allGems_;
  }

 private:
  int numberOf(Square square, Held held) const {
    return static_cast<int>(held) * areaOf(board_) + indexOf(board_, square);
  }
  Held gemBit(Square square) const;
  std::vector<Square> squaresClearedBy(Held items) const;

  const RuleSet* rules_;
  Board board_;
  Census census_;
  Diagonals diagonals_;
  /// The gems have the low bits, in reading order. A letter with no key on the board has none.
  Held allGems_;
  std::array<Held, pairCount> keyBits_{};
  Square stone_;
  Held held_ = 0;
};

/// `RuleSet::step` for rules whose moves go straight, and depend on the walls alone.
template <Step (*plainStep)(const Board& board, Square from, Direction heading)>
Step stepByWalls(const Position& position, Direction heading, Legs* /*bentLegs*/) {
  return plainStep(position.board(), position.stone(), heading);
}

}  // namespace cornice
