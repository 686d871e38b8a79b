#include "rules/position.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "rules/registry.hpp"

namespace cornice {

Position::Position(const Puzzle& puzzle)
    : Position(ruleSetOf(puzzle.rules), puzzle.board, puzzle.diagonals) {}

Position::Position(const RuleSet& rules, Board board, Diagonals diagonals)
    : rules_(&rules),
      board_(std::move(board)),
      census_(rules.heedsSpecials ? censusOf(board_) : Census{}),
      diagonals_(rules.heedsDiagonals ? diagonals : Diagonals::none),
      allGems_((Held{1} << census_.gems.size()) - 1),
      stone_(board_.start) {
  Held next = allGems_ + 1;
  for (int letter = 0; letter < pairCount; ++letter) {
    if (!census_.keys[letter].empty()) keyBits_[letter] = std::exchange(next, next << 1);
  }
}

PlayedStep Position::play(Direction heading) {
  if (static_cast<std::size_t>(heading) >= headings().size()) return {{.to = stone_}, stone_};
  Legs legs;
  const Step made = rules_->step(*this, heading, &legs);
  PlayedStep played{made, stone_, std::move(legs), squaresClearedBy(made.taken)};
  if (made.broken) played.cleared.push_back(*made.broken);
  if (made.landing == Landing::rests || made.landing == Landing::arrives) apply(made);
  return played;
}

std::vector<PlayedStep> Position::play(const Moves& moves) {
  std::vector<PlayedStep> steps;
  for (const Direction move : moves) {
    if (steps.emplace_back(play(move)).landing != Landing::rests) break;
  }
  return steps;
}

Board Position::remainder() const {
  Board board = board_;
  board.start = stone_;
  for (const Square square : squaresClearedBy(held_)) board.setSpecial(square, Special::plain);
  return board;
}

std::string Position::keysHeld() const {
  std::string symbols;
  for (int letter = 0; letter < pairCount; ++letter) {
    if ((held_ & keyBits_[letter]) != 0) symbols += symbolOf(specialWith(Effect::key, letter));
  }
  return symbols;
}

int Position::gemsLeft() const { return std::popcount(allGems_ & ~held_); }

Held Position::gemBit(Square square) const {
  return Held{1} << (std::ranges::find(census_.gems, square) - census_.gems.begin());
}

std::vector<Square> Position::squaresClearedBy(Held items) const {
  std::vector<Square> squares;
  if (items == 0) return squares;
  for (const Square gem : census_.gems) {
    if ((items & gemBit(gem)) != 0) squares.push_back(gem);
  }
  for (int letter = 0; letter < pairCount; ++letter) {
    if ((items & keyBits_[letter]) == 0) continue;
    for (const Square key : census_.keys[letter]) squares.push_back(key);
    for (const Square door : census_.doors[letter]) squares.push_back(door);
  }
  return squares;
}

}  // namespace cornice
