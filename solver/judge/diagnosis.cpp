#include "judge/diagnosis.hpp"

#include <algorithm>
#include <ranges>

#include "board/limits.hpp"
#include "board/squares.hpp"
#include "formats/judge/output.hpp"
#include "formats/source_code.hpp"
#include "judge/catalogue.hpp"
#include "judge/described/common_mistakes.hpp"
#include "judge/shrink.hpp"
#include "problems/input.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(nothingToCheck, "no-puzzle-to-check", "there is no puzzle to check against");
CORNICE_PHRASE(outputTooLong, "output-too-long", "the output is over the limit of {most} MiB");
CORNICE_PHRASE(outputIsSource, "output-is-source",
               "this is a program's source code, not what the program printed");
CORNICE_PHRASE(diagnosisStopped, "diagnosis-stopped",
               "the output is wrong, but the search for its mistake was stopped");

/// Hundreds of plain solvers run on each board, so none is tried on a board far past a contest's.
constexpr int mostSquaresImitated = 256 * 256;

bool canBeImitated(std::span<const Puzzle> puzzles) {
  return std::ranges::all_of(puzzles, [&](const Puzzle& puzzle) {
    const std::optional<int> limit = ruleSetOf(puzzle.rules).defaultLimit;
    return puzzle.rules == puzzles.front().rules && areaOf(puzzle.board) <= mostSquaresImitated &&
           (!limit || puzzle.maxThrows == limit);
  });
}

std::string answerTo(const Puzzle& puzzle) {
  return judgeLine(ruleSetOf(puzzle.rules).solve(puzzle, {}));
}

Example exampleOf(const FlawedSolver& fresh, std::span<const Puzzle> puzzles) {
  const auto lastOf = [&](const Puzzles& file) {
    FlawedSolver solver = fresh;
    Attempt attempt;
    for (const Puzzle& puzzle : file) attempt = solver.attempt(puzzle.board);
    return Example{.puzzles = file,
                   .expected = answerTo(file.back()),
                   .given = judgeLine(attempt.solution),
                   .attempt = attempt};
  };
  const auto fails = [&](const Puzzles& file) {
    FlawedSolver solver = fresh;
    return std::ranges::any_of(file, [&](const Puzzle& puzzle) {
      return judgeLine(solver.attempt(puzzle.board).solution) != answerTo(puzzle);
    });
  };
  return lastOf(shrink({puzzles.begin(), puzzles.end()}, fails));
}

std::optional<Example> smallestFailing(std::span<const Puzzle> puzzles,
                                       const std::vector<Difference>& differences) {
  std::optional<Example> smallest;
  for (const Difference& difference : differences) {
    if (difference.board > puzzles.size()) break;
    const Puzzle& puzzle = puzzles[difference.board - 1];
    if (smallest && areaOf(smallest->puzzles.back().board) <= areaOf(puzzle.board)) continue;
    smallest = {{puzzle}, difference.expected, difference.given};
  }
  return smallest;
}

Result<void> checkOutput(std::span<const Puzzle> puzzles, std::string_view output) {
  if (puzzles.empty()) return failure(nothingToCheck);
  if (output.size() > maxInputBytes) return failure(outputTooLong, maxInputBytes >> 20);
  if (looksLikeSource(output)) return failure(outputIsSource);
  return {};
}

}  // namespace

Result<Findings> findingsOf(std::span<const Puzzle> puzzles, std::string_view output,
                            const Effort& effort) {
  CORNICE_NEED(checkOutput(puzzles, output));
  CORNICE_NEED(checkPuzzles(puzzles));
  CORNICE_TRY(expected, rightAnswers(puzzles, effort));
  const std::string printed = withoutClosingLines(output);
  Findings findings{{.differences = compare(expected, printed)}, {}};
  if (findings.verdict.differences.empty()) {
    // Copying from a console changes blanks and empty lines, but joins no lines.
    const bool forAContest = contestOf(puzzles.front().rules).has_value();
    findings.onWrongLines = forAContest && spacingOf(expected, printed) == Spacing::wrongLines;
    return findings;
  }
  if (!canBeImitated(puzzles)) return findings;
  auto fitting = explanations(catalogueOf(puzzles.front().rules), puzzles, expected,
                              findings.verdict.differences, effort);
  if (!fitting) return givingUp(say(diagnosisStopped));
  findings.explanations = std::move(*fitting);
  findings.verdict.mistakes = mistakesOf(findings.explanations);
  return findings;
}

std::optional<Catalogue> explanations(Catalogue catalogue, std::span<const Puzzle> puzzles,
                                      Answers expected, const std::vector<Difference>& differences,
                                      const Effort& effort) {
  Answers& given = expected;
  for (const Difference& difference : differences) {
    if (difference.kind != Difference::Kind::wrong) return Catalogue{};
    given[difference.board - 1] = difference.given;
  }
  bool stopped = false;
  const auto fits = [&](FlawedSolver solver) {
    const auto prints = [&](std::size_t index) {
      stopped = stopped || !goesOn(effort);
      return !stopped && judgeLine(solver.attempt(puzzles[index].board).solution) == given[index];
    };
    // Most are ruled out at once by a board that the program got wrong.
    if (!solver.remembers && !differences.empty() && !prints(differences[0].board - 1)) {
      return false;
    }
    return std::ranges::all_of(std::views::iota(std::size_t{0}, puzzles.size()), prints);
  };
  for (Family& family : catalogue) std::erase_if(family.solvers, std::not_fn(fits));
  if (stopped) return std::nullopt;
  std::erase_if(catalogue, [](const Family& family) { return family.solvers.empty(); });
  return catalogue;
}

std::vector<MistakeMessages> messagesOf(const Catalogue& catalogue) {
  std::vector<MistakeMessages> messages;
  for (const Family& family : catalogue) {
    const auto& [title, cause, fix] = family.phrases;
    messages.push_back({say(title), say(cause), say(fix)});
  }
  return messages;
}

Result<Diagnosis> diagnose(std::span<const Puzzle> puzzles, std::string_view output,
                           const Effort& effort) {
  CORNICE_TRY(findings, findingsOf(puzzles, output, effort));
  const auto& [verdict, fitting, onWrongLines] = findings;
  Diagnosis diagnosis{verdict, fitting.empty() ? smallestFailing(puzzles, verdict.differences)
                                               : exampleOf(fitting[0].solvers[0], puzzles)};
  diagnosis.mistakes = messagesOf(fitting);
  if (onWrongLines) diagnosis.complaint = complaintAbout(Spacing::wrongLines);
  return diagnosis;
}

Result<Diagnosis> diagnose(const Problem& problem, std::span<const Puzzle> puzzles,
                           std::string_view output, const Effort& effort) {
  CORNICE_TRY(own, problems::underRulesOf(problem, puzzles));
  if (contestOf(problem.rules)) return diagnose(own, output, effort);
  CORNICE_NEED(checkOutput(own, output));
  CORNICE_TRY(expected, rightAnswers(problem, own, effort));
  const std::string printed = withoutClosingLines(output);
  const auto [differences, costs] = compare(problem, own, expected, printed);
  Diagnosis diagnosis{{.differences = differences}, smallestFailing(own, differences)};
  if (differences.empty() && spacingOf(problem, expected, printed) == Spacing::wrongLines) {
    diagnosis.complaint = complaintAbout(Spacing::wrongLines);
  }
  if (std::ranges::all_of(costs, [](const Costs& one) { return one.given == one.right; })) {
    return diagnosis;
  }
  const Catalogue fitting = thoseThatClaim(flawedSearchesFor(problem), problem, own, costs);
  diagnosis.verdict.mistakes = mistakesOf(fitting);
  diagnosis.mistakes = messagesOf(fitting);
  return diagnosis;
}

}  // namespace cornice::judge
