// Solving a puzzle, and following its moves.

#include <algorithm>

#include "cornice.hpp"
#include "expose.hpp"
#include "formats/judge/output.hpp"

namespace cornice::js {
namespace {

CORNICE_PHRASE(noRouteAsked, "argument-no-route", "routes must name at least one route");

struct SolveOptions : Limits {
  std::optional<std::vector<RouteKind>> routes{};
};

/// A `Solution` has room for the shortest route even if it was not asked for.
struct AskedRoutes {
  Solution solution;
  bool hasShortest;
};

/// The object that `cornice solve --json` prints.
struct Solved {
  Rules rules;
  int width;
  int height;
  AskedRoutes routes;
};

struct SolutionCount {
  int count;
  bool capped;
};

val askedToJs(const AskedRoutes& asked) {
  val routes = toJs(asked.solution);
  if (!asked.hasShortest) routes.delete_("shortest");
  return routes;
}

Result<Solved> solveFor(const Puzzle& puzzle, const SolveOptions& options) {
  Effort effort = options.effort();
  if (options.routes) {
    if (options.routes->empty()) return failure(noRouteAsked);
    effort.routes = *options.routes;
  }
  CORNICE_TRY(solution, solve(puzzle, effort));
  const bool hasShortest =
      !options.routes || std::ranges::contains(*options.routes, RouteKind::shortest);
  return Solved{puzzle.rules, puzzle.board.width(), puzzle.board.height(),
                AskedRoutes{std::move(solution), hasShortest}};
}

/// How many routes are as good as the best, whose count is `answer`. Empty if stopped.
std::optional<SolutionCount> countBest(const Puzzle& puzzle, int answer, const Effort& effort) {
  const std::optional<int> count = ruleSetOf(puzzle.rules).countSolutions(puzzle, answer, effort);
  if (!count) return std::nullopt;
  return SolutionCount{*count, *count == mostSolutionsCounted};
}

Result<std::string> judgeOutput(const Puzzles& puzzles, const Effort& effort) {
  std::string output;
  for (const Puzzle& puzzle : puzzles) {
    CORNICE_TRY(solution, solve(puzzle, effort));
    output += judgeLine(solution) + '\n';
  }
  return output;
}

}  // namespace

Result<Answer> answerTo(const Puzzle& puzzle, const Effort& effort) {
  CORNICE_TRY(solution, solve(puzzle, effort));
  Answer answer{std::move(solution)};
  if (ruleSetOf(puzzle.rules).slides) answer.steps = replay(puzzle, answer.routes.shortest.moves);
  return answer;
}

template <>
constexpr auto shape<SolveOptions> = options<SolveOptions>(
    "SolveOptions", timeLimitField, optionalField("routes", &SolveOptions::routes));

template <>
constexpr auto shape<AskedRoutes> = Custom<AskedRoutes>{typeOf<Solution>, askedToJs};

template <>
constexpr auto shape<Solved> =
    record<Solved>("Solution", field("rules", &Solved::rules), field("width", &Solved::width),
                   field("height", &Solved::height), field("routes", &Solved::routes));

template <>
constexpr auto shape<SolutionCount> =
    record<SolutionCount>("SolutionCount", field("count", &SolutionCount::count),
                          field("capped", &SolutionCount::capped));

EMSCRIPTEN_BINDINGS(solving) {
  expose<solveFor>("solve(puzzle, options?)");
  expose<answerTo>("answer(puzzle, options?)");
  expose<countBest>("countSolutions(puzzle, answer, options?)");
  expose<judgeOutput>("judgeOutput(puzzles, options?)");
  expose<replay>("replay(puzzle, moves)");
  expose<path>("path(puzzle, moves)");
  expose<distances>("distances(puzzle)");
}

}  // namespace cornice::js
