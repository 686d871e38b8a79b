// Plays depth first, and makes only the moves that keep to a best route. Where the rules have
// distances, such a move reaches its position at the least cost, and a position that led nowhere is
// not tried again. Elsewhere the rule set's own search is asked whether the rest can be done in
// time.

#include "analysis/solutions.hpp"

#include <algorithm>

namespace cornice::analysis {
namespace {

/// A thousand routes through the largest maze would not fit in memory.
constexpr std::size_t mostMovesListed = 64'000'000;

/// A position on the line of play.
struct Visit {
  /// The move that led here, and where from.
  Step step{};
  Square from{};
  std::uint8_t tried = 0;
  bool leadsToGoal = false;
};

bool winsIn(Variants& variants, const Position& position, int moves) {
  const Route rest = variants.solveFrom(position, moves);
  return rest.outcome == Outcome::solved && rest.count - variants.rules.countsStart == moves;
}

Moves movesAlong(const std::vector<Visit>& line) {
  Moves moves(line.size());
  std::ranges::transform(line, moves.begin(), [](const Visit& visit) {
    return directionsWithDiagonals[visit.tried - 1];
  });
  return moves;
}

}  // namespace

std::vector<Moves> bestSolutions(Variants& variants, int par, int most) {
  const RuleSet& rules = variants.rules;
  const int best = par - rules.countsStart;
  if (best < 1) return {};
  std::vector<int> costs;
  if (rules.distances) costs = rules.distances(variants.puzzle, variants.patientEffort());

  Position position(variants.puzzle);
  std::vector<Moves> found;
  std::size_t listed = 0;
  int spent = 0;
  std::vector<Visit> line(1);
  while (!line.empty() && std::ssize(found) < most && !variants.stopped()) {
    Visit& visit = line.back();
    if (visit.tried == position.headings().size()) {
      const Visit done = visit;
      line.pop_back();
      if (!line.empty()) line.back().leadsToGoal |= done.leadsToGoal;
      if (!costs.empty() && !done.leadsToGoal) costs[position.number()] = unreached;
      position.takeBack(done.step, done.from);
      spent -= done.step.cost;
      continue;
    }
    const Square from = position.stone();
    const Step step = position.step(position.headings()[visit.tried++]);
    variants.goesOn(1 + std::max(distance(from, step.to), step.passed));
    const int cost = spent + step.cost;
    if (step.landing == Landing::arrives && cost == best) {
      listed += line.size();
      if (listed > mostMovesListed) break;
      visit.leadsToGoal = true;
      found.push_back(movesAlong(line));
    }
    if (step.landing != Landing::rests || cost >= best) continue;
    position.apply(step);
    if (costs.empty() ? winsIn(variants, position, best - cost)
                      : costs[position.number()] == cost) {
      line.push_back({step, from});
      spent = cost;
    } else {
      position.takeBack(step, from);
    }
  }
  return found;
}

}  // namespace cornice::analysis
