#include "rule_sets/terrain/walk.hpp"

namespace cornice::terrain {

Step walk(const Position& position, Direction heading, Legs* bentLegs) {
  const Board& board = position.board();
  const Square from = position.stone();
  const Square entered = from + heading;
  const Held held = position.held();
  const Step refused{.landing = Landing::refused, .to = from};

  const SpecialKind& left = kindOf(board.specialAt(from));
  if (left.effect == Effect::arrow && left.heading() != heading) return refused;
  if (!position.isPassable(entered, held)) return refused;
  if (isDiagonal(heading) && position.diagonals() == Diagonals::octile &&
      !(position.isPassable({from.x, entered.y}, held) &&
        position.isPassable({entered.x, from.y}, held))) {
    return refused;
  }

  const SpecialKind& kind = kindOf(board.specialAt(entered));
  const Square to =
      kind.effect == Effect::portal ? position.census().twinOf(kind, entered) : entered;
  if (to != entered && bentLegs != nullptr) {
    *bentLegs = {{from, heading, entered}, {to, heading, to}};
  }
  return {.landing = position.wins(to, held) ? Landing::arrives : Landing::rests,
          .to = to,
          .taken = position.itemAt(entered) & ~held,
          .cost = kind.cost * factorOf(position.diagonals(), heading)};
}

}  // namespace cornice::terrain
