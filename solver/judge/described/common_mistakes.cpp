#include "judge/described/common_mistakes.hpp"

#include <algorithm>
#include <set>

#include "board/squares.hpp"
#include "judge/catalogue.hpp"
#include "problems/answers.hpp"
#include "problems/description.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"

namespace cornice::judge {
namespace {

CORNICE_MISTAKE(rowsForColumns, "common-swapped", "rows and columns swapped",
                "It is right on an input that gives them in the other order.",
                "Look at the order in which it reads the sides, and any coordinates.");
CORNICE_MISTAKE(otherOrigin, "common-origin", "coordinates counted from the wrong origin",
                "It is right on an input that counts rows and columns from the other of 0 and 1.",
                "Add or take away 1 as the coordinates are read.");
CORNICE_MISTAKE(movesForSquares, "common-moves", "moves counted instead of squares",
                "Every answer is one too low.", "Count the start as well.");
CORNICE_MISTAKE(squaresForMoves, "common-squares", "squares counted instead of moves",
                "Every answer is one too high.", "Give the start the distance 0.");
CORNICE_MISTAKE(fewestMoves, "common-fewest-moves", "the fewest moves taken for the least cost",
                "A plain queue reaches each square by the fewest moves, which may not be cheapest.",
                "Take the cheapest square next, with a priority queue.");
CORNICE_MISTAKE(oneMark, "common-one-mark", "one mark a square, despite keys",
                "A square is never entered twice, though a key may open a way back through it.",
                "Mark a square together with the set of keys held.");
CORNICE_MISTAKE(marksKept, "common-marks-kept", "marks left over from the last board",
                "Squares that an earlier search marked count as visited.",
                "Clear the marks before each board.");

/// Some hundred searches run on each board.
constexpr int mostSquaresSearched = 100 * 100;

struct SearchFlaws {
  Order order = directions;
  bool marksIgnoreKeys = false;
  bool keepsMarks = false;
  /// Many programs leave it unmarked, which mostly does no harm.
  bool marksStart = true;
  /// It counts the moves of its route, and not their cost.
  bool countsMoves = false;
  /// Which squares are left marked depends on when it stops.
  enum class Stop : std::uint8_t { onQueueing, onTaking, never } stop = Stop::onQueueing;
};

/// Breadth first, marking a position as it is queued.
class FlawedSearch {
 public:
  FlawedSearch(const Problem& problem, const SearchFlaws& flaws)
      : diagonals_(problem.diagonals), flaws_(flaws) {}

  Attempt operator()(const Board& board) {
    if (!flaws_.keepsMarks) marks_.clear();
    Position position(ruleSetOf(Rules::terrain), board, diagonals_);
    std::vector<Direction> headings(flaws_.order.begin(), flaws_.order.end());
    const auto diagonal = position.headings().subspan(directions.size());
    headings.insert(headings.end(), diagonal.begin(), diagonal.end());

    std::vector<Node> queue{{.square = board.start}};
    if (flaws_.marksStart) mark(queue[0]);
    int goal = 0;
    for (int head = 0; head < queue.size() && !isOver(goal, head); ++head) {
      const Node from = queue[head];
      position.goTo(from.square, from.held);
      for (const Direction heading : headings) {
        const Step step = position.step(heading);
        const int cost = from.cost + (flaws_.countsMoves ? 1 : step.cost);
        const Node next{step.to, from.held | step.taken, cost, head, heading};
        if (step.landing == Landing::refused || !mark(next)) continue;
        if (goal == 0 && step.landing == Landing::arrives) goal = queue.size();
        queue.push_back(next);
        if (isOver(goal, head)) break;
      }
    }
    return {.board = board, .solution = {.shortest = routeTo(queue, goal)}};
  }

 private:
  struct Node {
    Square square;
    Held held = 0;
    int cost = 0;
    int parent = 0;
    Direction move{};
  };

  /// Returns whether it was unmarked.
  bool mark(const Node& node) {
    return marks_
        .insert({node.square.x, node.square.y,
                 flaws_.marksIgnoreKeys ? 0 : static_cast<int>(node.held)})
        .second;
  }

  bool isOver(int goal, int head) const {
    using enum SearchFlaws::Stop;
    return goal > 0 && (flaws_.stop == onQueueing || (flaws_.stop == onTaking && head == goal));
  }

  static Route routeTo(const std::vector<Node>& queue, int goal) {
    if (goal == 0) return {};
    Route route{.outcome = Outcome::solved, .count = queue[goal].cost};
    for (int at = goal; at > 0; at = queue[at].parent) route.moves.push_back(queue[at].move);
    std::ranges::reverse(route.moves);
    return route;
  }

  Diagonals diagonals_;
  SearchFlaws flaws_;
  std::set<std::array<int, 3>> marks_;
};

Family searchesWith(const MistakePhrases& phrases, const Problem& problem,
                    const std::vector<SearchFlaws>& kinds) {
  Family family{phrases, {}};
  for (const SearchFlaws& flaws : varied(varied(kinds, &SearchFlaws::marksStart, {true, false}),
                                         &SearchFlaws::order, everyOrder())) {
    family.solvers.push_back(
        {.program = FlawedSearch(problem, flaws), .remembers = flaws.keepsMarks});
  }
  return family;
}

Family offBy(const MistakePhrases& phrases, const Problem& problem, int amount) {
  const auto program = [amount, diagonals = problem.diagonals](const Board& board) {
    const Puzzle puzzle{.rules = Rules::terrain, .board = board, .diagonals = diagonals};
    Attempt attempt{board, ruleSetOf(puzzle.rules).solve(puzzle, {})};
    attempt.solution.shortest.count += amount;
    return attempt;
  };
  return {phrases, {{.program = program}}};
}

Problem withExchanged(Problem problem, std::string_view one, std::string_view other) {
  for (std::string& line : problem.input) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      const std::string_view rest = std::string_view(line).substr(at);
      if (!rest.starts_with(one) && !rest.starts_with(other)) continue;
      const bool isOne = rest.starts_with(one);
      line.replace(at, (isOne ? one : other).size(), isOne ? other : one);
    }
  }
  return problem;
}

}  // namespace

std::vector<Misreading> misreadingsOf(const Problem& problem) {
  std::vector<Misreading> all;
  const bool hasBothSides =
      problems::inputHas(problem, "{height}") && problems::inputHas(problem, "{width}");
  const Problem sidesSwapped = withExchanged(problem, "{height}", "{width}");
  if (hasBothSides) all.push_back({rowsForColumns, sidesSwapped});
  if (!problems::hasCoordinates(problem)) return all;
  all.push_back({rowsForColumns, withExchanged(problem, ".row}", ".column}")});
  if (hasBothSides)
    all.push_back({rowsForColumns, withExchanged(sidesSwapped, ".row}", ".column}")});
  all.push_back({otherOrigin, problem});
  all.back().asRead.origin = 1 - problem.origin;
  return all;
}

Catalogue flawedSearchesFor(const Problem& problem) {
  using enum SearchFlaws::Stop;
  Catalogue all;
  if (problem.answer.contains("{squares}")) all.push_back(offBy(movesForSquares, problem, -1));
  if (problem.answer.contains("{cost}")) all.push_back(offBy(squaresForMoves, problem, 1));
  if (problems::hasRoughGround(problem)) {
    all.push_back(searchesWith(fewestMoves, problem, {{}, {.countsMoves = true}}));
  }
  if (!problem.keys.empty())
    all.push_back(searchesWith(oneMark, problem, {{.marksIgnoreKeys = true}}));
  if (problem.mostCases > 1) {
    const std::vector<SearchFlaws> keeping{{.keepsMarks = true}};
    all.push_back(searchesWith(marksKept, problem,
                               varied(keeping, &SearchFlaws::stop, {onQueueing, onTaking, never})));
  }
  return all;
}

Catalogue thoseThatClaim(Catalogue mistakes, const Problem& problem,
                         std::span<const Puzzle> puzzles, std::span<const Costs> costs) {
  const auto isLarge = [](const Puzzle& puzzle) {
    return areaOf(puzzle.board) > mostSquaresSearched;
  };
  if (costs.size() < puzzles.size() || std::ranges::any_of(puzzles, isLarge)) return {};
  const bool saysOnlyWhether = !problem.answer.contains('{');
  const auto differs = [&](FlawedSolver solver) {
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
      const Route route = solver.attempt(puzzles[at].board).solution.shortest;
      const int cost = saysOnlyWhether ? 1 : route.count;
      if (costs[at].given != (route.outcome == Outcome::solved ? cost : problems::noRouteCost))
        return true;
    }
    return false;
  };
  for (Family& family : mistakes) std::erase_if(family.solvers, differs);
  std::erase_if(mistakes, [](const Family& family) { return family.solvers.empty(); });
  return mistakes;
}

Attempt attemptOf(const Puzzle& puzzle, const Moves& moves) {
  const int count = moves.size();
  return {puzzle.board, {.shortest = {Outcome::solved, moves, count}}};
}

}  // namespace cornice::judge
