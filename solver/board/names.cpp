#include "board/names.hpp"

namespace cornice {
namespace {

/// Removes the first move from `letters`.
std::optional<Direction> takeMove(std::string_view& letters) {
  constexpr std::array<std::string_view, 8> typed{"W",    "N",    "E",    "S",
                                                  "(NW)", "(NE)", "(SE)", "(SW)"};
  for (const Direction move : directionsWithDiagonals) {
    for (const std::string_view spelled : {spelling(move), typed[static_cast<int>(move)]}) {
      if (letters.front() != spelled.front() || !letters.starts_with(spelled)) continue;
      letters.remove_prefix(spelled.size());
      return move;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string lettersOf(const Moves& moves) {
  if (std::ranges::none_of(moves, isDiagonal)) {
    std::string letters(moves.size(), '\0');
    std::ranges::transform(moves, letters.begin(), letter);
    return letters;
  }
  std::string letters;
  for (const Direction move : moves) letters += spelling(move);
  return letters;
}

std::optional<Moves> movesSpelled(std::string_view letters) {
  Moves moves;
  while (!letters.empty()) {
    const std::optional<Direction> move = takeMove(letters);
    if (!move) return std::nullopt;
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace cornice
