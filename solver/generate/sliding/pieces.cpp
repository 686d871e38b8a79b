#include "generate/sliding/pieces.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

#include "board/census.hpp"
#include "board/scatter.hpp"
#include "rules/checks.hpp"

namespace cornice::sliding {
namespace {

/// As `appeal` counts.
constexpr int usedPieceWorth = 10;
constexpr int unusedPieceCost = 12;
/// A board has room for another square of a kind with each so many throws of its par.
constexpr int throwsPerPiece = 4;
constexpr int mostOfKind = 4;

constexpr Effect effectOf(SquareKind kind) {
  using enum Effect;
  return std::array{rough, arrow, portal, key, gem}[static_cast<int>(kind)];
}

std::vector<Square> squaresWith(const Board& board, Effect effect) {
  std::vector<Square> squares;
  const std::span<const Special> specials = board.specials();
  for (int at = 0; at < std::ssize(specials); ++at) {
    if (kindOf(specials[at]).effect == effect) squares.push_back(squareAt(board, at));
  }
  return squares;
}

int mostPieces(Effect effect, int par) {
  if (effect == Effect::portal) return 2;
  if (effect == Effect::key || effect == Effect::door) return 1;
  return std::min(1 + par / throwsPerPiece, mostOfKind);
}

Special anySpecial(Effect effect, Random& random) {
  if (effect == Effect::rough) return Special::cost2;
  return specialWith(effect, effect == Effect::arrow ? random.below(directions.size()) : 0);
}

bool passes(const Leg& leg, Square square) {
  return distance(leg.from, square) + distance(square, leg.to) == distance(leg.from, leg.to);
}

/// On the solution, or in line with a place where it turns, or anywhere.
Square likelySquare(const Draft& draft, Random& random) {
  const Leg& leg = random.pick(draft.legs);
  const Square any = randomSquare(draft.board, random);
  const auto [left, right] = std::minmax(leg.from.x, leg.to.x);
  const auto [top, bottom] = std::minmax(leg.from.y, leg.to.y);
  const std::array places{Square{random.between(left, right), random.between(top, bottom)},
                          Square{leg.to.x, any.y}, Square{any.x, leg.to.y}, any};
  return random.pick(places);
}

Board without(Board board, std::initializer_list<Effect> effects) {
  for (const Effect effect : effects) {
    for (const Square square : squaresWith(board, effect)) board.setSpecial(square, Special::plain);
  }
  return board;
}

}  // namespace

Board withPieceChanged(const Draft& draft, const GenerateOptions& options, int par,
                       Random& random) {
  Board board = draft.board;
  const auto change = [&](Effect effect, int least) {
    const std::vector<Square> present = squaresWith(board, effect);
    auto count = static_cast<int>(present.size());
    if (count >= mostPieces(effect, par) || (count >= least && random.percent(50))) {
      board.setSpecial(random.pick(present), Special::plain);
      if (--count >= least && random.percent(25)) return;
    }
    for (int added = std::max(least - count, 1); added > 0; --added) {
      const Square at = likelySquare(draft, random);
      if (at != board.start && at != board.goal) board.setSpecial(at, anySpecial(effect, random));
    }
  };
  const Effect effect = effectOf(random.pick(options.kinds));
  if (effect == Effect::key) {
    // Neither does anything without the other.
    for (const Effect half : {Effect::key, Effect::door}) {
      if (squaresWith(board, half).empty() || random.percent(50)) change(half, 1);
    }
  } else {
    change(effect, effect == Effect::portal ? 2 : 1);
  }
  const bool fits =
      censusOf(board).collectables() <= mostCollectables(board.width(), board.height());
  return fits ? board : draft.board;
}

int countIdleKinds(const Searches& searches, const Draft& draft, const GenerateOptions& options,
                   Budget& budget) {
  const auto keepsPar = [&](std::initializer_list<Effect> effects) {
    const Board bare = without(draft.board, effects);
    return bare == draft.board || searches.search(bare, draft.par, budget).route.count == draft.par;
  };
  return static_cast<int>(std::ranges::count_if(options.kinds, [&](SquareKind kind) {
    // A key matters if the door has to be passed, and fetching the key makes a difference.
    return keepsPar({effectOf(kind)}) ||
           (kind == SquareKind::key && keepsPar({Effect::key, Effect::door}));
  }));
}

int pieceAppeal(const Draft& draft) {
  const std::span<const Special> specials = draft.board.specials();
  int total = 0;
  for (int at = 0; at < std::ssize(specials); ++at) {
    if (specials[at] == Special::plain) continue;
    const auto isOn = [&](const Leg& leg) { return passes(leg, squareAt(draft.board, at)); };
    total += std::ranges::any_of(draft.legs, isOn) ? usedPieceWorth : -unusedPieceCost;
  }
  return total;
}

}  // namespace cornice::sliding
