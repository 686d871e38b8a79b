#include "problems/answers.hpp"

#include <algorithm>

#include "problems/answer_form.hpp"
#include "problems/description.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"

namespace cornice::problems {
namespace {

/// A printed square is numbered from 0 or 1, like one in the input.
Square printedAs(const Problem& problem, Square square) {
  return {square.x + problem.origin, square.y + problem.origin};
}

int countOf(const std::optional<Route>& route) {
  return route && route->outcome == Outcome::solved ? route->count : noRouteCost;
}

Moves movesAlong(const std::vector<Square>& path) {
  Moves moves;
  for (std::size_t at = 1; at < path.size(); ++at) {
    const auto move = std::ranges::find_if(directionsWithDiagonals, [&](Direction heading) {
      return Square{} + heading ==
             Square{static_cast<int>(std::int64_t{path[at].x} - path[at - 1].x),
                    static_cast<int>(std::int64_t{path[at].y} - path[at - 1].y)};
    });
    if (move == directionsWithDiagonals.end()) break;
    moves.push_back(*move);
  }
  return moves;
}

/// Empty unless every move is allowed, and the last one arrives.
std::optional<int> costOf(const Puzzle& puzzle, const Moves& moves) {
  Position position(puzzle);
  int cost = 0;
  for (const Direction move : moves) {
    if (position.hasWon() || std::ranges::count(position.headings(), move) == 0)
      return std::nullopt;
    const Step step = position.step(move);
    if (step.landing == Landing::refused) return std::nullopt;
    position.apply(step);
    cost += step.cost;
  }
  return position.hasWon() ? std::optional(cost) : std::nullopt;
}

std::optional<Moves> movesOf(const Claim& claim) {
  return claim.path.empty() ? claim.moves : movesAlong(claim.path);
}

int costClaimed(const Claim& claim) {
  if (claim.cost) return *claim.cost;
  if (claim.squares) return std::max(*claim.squares, 0) - 1;
  const std::optional<Moves> moves = movesOf(claim);
  return moves ? static_cast<int>(moves->size()) : 1;
}

bool isAsGood(const Problem& problem, const Puzzle& puzzle, const Claim& given,
              const Claim& right) {
  if (given.cost != right.cost || given.squares != right.squares || given.left != right.left ||
      given.right != right.right) {
    return false;
  }
  const std::optional<int> least =
      right.moves || !right.path.empty() ? costOf(puzzle, *movesOf(right)) : std::nullopt;
  if (given.moves && costOf(puzzle, *given.moves) != least) return false;
  if (given.path.empty()) return true;
  const Moves moves = movesAlong(given.path);
  return given.path.front() == printedAs(problem, puzzle.board.start) &&
         moves.size() + 1 == given.path.size() && costOf(puzzle, moves) == least;
}

}  // namespace

std::string answerText(const Problem& problem, const Puzzle& puzzle, const Solution& solution) {
  const Route& route = solution.shortest;
  // Only an input that breaks the problem's promise lacks both.
  if (route.outcome != Outcome::solved) return problem.noRoute.value_or("-1");
  Claim claim{.cost = route.count - ruleSetOf(puzzle.rules).countsStart,
              .squares = static_cast<int>(route.moves.size()) + 1,
              .left = countOf(solution.left),
              .right = countOf(solution.right),
              .moves = route.moves};
  if (problem.answer.contains("{row}")) {
    claim.path.push_back(printedAs(problem, puzzle.board.start));
    for (const Direction move : route.moves) claim.path.push_back(claim.path.back() + move);
  }
  return filledIn(*answerFormOf(problem.answer), claim);
}

std::optional<Printed> takeAnswer(const Problem& problem, const Puzzle& puzzle,
                                  std::string_view expected, std::string_view& output) {
  const std::string_view before = output;
  const auto taken = [&] { return before.substr(0, before.size() - output.size()); };
  const std::string_view noRoute = problem.noRoute ? std::string_view(*problem.noRoute) : "-1";
  const Square last = printedAs(problem, puzzle.board.goal);
  const AnswerForm form = *answerFormOf(problem.answer);
  std::string_view afterNoRoute = output;
  const bool saysNoRoute = takeClaim({{Part::words, noRoute}}, afterNoRoute, last).has_value();
  const std::optional<Claim> given = takeClaim(form, output, last);
  // One form may begin with the other, so that which takes more wins.
  if (saysNoRoute && (!given || expected == noRoute || afterNoRoute.size() <= output.size())) {
    output = afterNoRoute;
    return Printed{.text = taken(), .isRight = expected == noRoute};
  }
  if (!given) return std::nullopt;
  const std::optional<Claim> right =
      expected == noRoute ? std::nullopt : takeClaim(form, expected, last);
  return Printed{.text = taken(),
                 .isRight = right && isAsGood(problem, puzzle, *given, *right),
                 .cost = costClaimed(*given),
                 .moves = movesOf(*given)};
}

}  // namespace cornice::problems
