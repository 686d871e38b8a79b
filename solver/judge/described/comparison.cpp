#include "judge/described/comparison.hpp"

#include "formats/scanning/encoding.hpp"
#include "formats/scanning/lines.hpp"
#include "problems/answers.hpp"
#include "support/try.hpp"

namespace cornice::judge {

Result<Answers> rightAnswers(const Problem& problem, std::span<const Puzzle> puzzles,
                             const Effort& effort) {
  Answers answers;
  for (const Puzzle& puzzle : puzzles) {
    CORNICE_TRY(solution, fullSolution(puzzle, answers.size() + 1, effort));
    answers.push_back(problems::answerText(problem, puzzle, solution));
  }
  return answers;
}

Comparison compare(const Problem& problem, std::span<const Puzzle> puzzles, const Answers& expected,
                   std::string_view output) {
  using Kind = Difference::Kind;
  std::string storage;
  output = plainText(output, storage);
  Comparison found;
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    const int board = static_cast<int>(at) + 1;
    const auto given = problems::takeAnswer(problem, puzzles[at], expected[at], output);
    if (!given) {
      const Lines rest(output);
      found.differences.push_back({board, rest.atEnd() ? Kind::missing : Kind::notANumber,
                                   onOneLine(expected[at]), onOneLine(rest.peek().text)});
      return found;
    }
    std::string_view own = expected[at];
    const auto right = problems::takeAnswer(problem, puzzles[at], expected[at], own);
    found.costs.push_back({right ? right->cost : given->cost, given->cost, given->moves});
    if (given->isRight) continue;
    found.differences.push_back(
        {board, Kind::wrong, onOneLine(expected[at]), onOneLine(given->text)});
  }
  if (!Lines(output).atEnd()) {
    found.differences.push_back(
        {static_cast<int>(puzzles.size()) + 1, Kind::extra, "", onOneLine(output)});
  }
  return found;
}

Spacing spacingOf(const Problem& problem, const Answers& expected, std::string_view output) {
  const bool printsRoute = problem.answer.contains("{route") || problem.answer.contains("{row}");
  if (!problem.isOnPoj || (printsRoute && !problem.hasOneShortestRoute)) return Spacing::right;
  Answers lines;
  for (const std::string& answer : expected) {
    for (Lines each(answer); !each.atEnd();) lines.emplace_back(each.take().text);
  }
  return spacingOf(lines, output);
}

}  // namespace cornice::judge
