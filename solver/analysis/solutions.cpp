// Plays depth first, and makes only the moves that keep to a best route. Where the rules have
// distances, such a move goes one ring further out, and a square that led nowhere is not tried
// again. Elsewhere the rule set's own search is asked whether the rest can be done in time.

#include "analysis/solutions.hpp"

#include <algorithm>
#include <utility>

#include "board/squares.hpp"

namespace cornice::analysis {
namespace {

/// A thousand routes through the largest maze would not fit in memory.
constexpr int mostMovesListed = 64'000'000;

struct Position {
  Square at;
  std::optional<Square> broken{};
  std::uint8_t tried = 0;
  bool leadsToGoal = false;
};

bool winsIn(Variants& variants, Square from, int moves) {
  const Square start = std::exchange(variants.puzzle.board.start, from);
  const Route rest = variants.solve(moves);
  variants.puzzle.board.start = start;
  return rest.outcome == Outcome::solved && std::ssize(rest.moves) == moves;
}

Moves movesAlong(const std::vector<Position>& line) {
  Moves moves(line.size());
  std::ranges::transform(line, moves.begin(),
                         [](const Position& position) { return directions[position.tried - 1]; });
  return moves;
}

}  // namespace

std::vector<Moves> bestSolutions(Variants& variants, int par, int most) {
  const RuleSet& rules = variants.rules;
  Board& board = variants.puzzle.board;
  const int length = par - rules.countsStart;
  if (length < 1) return {};
  most = std::min(most, mostMovesListed / length);
  std::vector<int> rings = rules.distances ? rules.distances(board) : std::vector<int>();

  std::vector<Moves> found;
  std::vector<Position> line{{.at = board.start}};
  while (!line.empty()) {
    Position& position = line.back();
    if (position.tried == directions.size() || std::ssize(found) == most || variants.stopped()) {
      const Position done = position;
      line.pop_back();
      if (done.broken) board.setWall(*done.broken);
      if (!line.empty()) line.back().leadsToGoal |= done.leadsToGoal;
      if (!rings.empty() && !done.leadsToGoal) rings[indexOf(board, done.at)] = unreached;
      continue;
    }
    const Step step = rules.step(board, position.at, directions[position.tried++]);
    variants.goesOn(1 + distance(position.at, step.to));
    const auto made = static_cast<int>(line.size());
    if (step.landing == Landing::arrives && made == length) {
      position.leadsToGoal = true;
      found.push_back(movesAlong(line));
    }
    if (step.landing != Landing::rests || made == length) continue;
    if (step.broken) board.setWall(*step.broken, false);
    const bool keepsToBest = rings.empty() ? winsIn(variants, step.to, length - made)
                                           : rings[indexOf(board, step.to)] == made;
    if (keepsToBest) {
      line.push_back({.at = step.to, .broken = step.broken});
    } else if (step.broken) {
      board.setWall(*step.broken);
    }
  }
  return found;
}

}  // namespace cornice::analysis
