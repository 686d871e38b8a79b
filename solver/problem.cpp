#include "cornice.hpp"
#include "judge/described/comparison.hpp"
#include "judge/diagnosis.hpp"
#include "problems/description.hpp"
#include "problems/input.hpp"
#include "rules/checks.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/utf8.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(noSuchProblem, "problem-unknown", "there is no problem named “{name}”");

}  // namespace

std::vector<std::string> problemNames() {
  std::vector<std::string> names;
  for (const problems::Shipped& shipped : problems::shippedProblems())
    names.emplace_back(shipped.name);
  return names;
}

Result<Problem> readProblem(std::string_view nameOrDescription) {
  for (const auto& [name, text] : problems::shippedProblems()) {
    if (name == nameOrDescription) return problems::parseDescription(text);
  }
  const bool isOneWord = nameOrDescription.find_first_of(" \n") == std::string_view::npos;
  if (isOneWord) return failure(noSuchProblem, printable(nameOrDescription, 40));
  return problems::parseDescription(nameOrDescription);
}

Result<std::vector<Puzzle>> readInput(const Problem& problem, std::string_view input) {
  return problems::readBoards(problem, input);
}

Result<std::string> writeInput(const Problem& problem, std::span<const Puzzle> puzzles) {
  CORNICE_TRY(own, problems::underRulesOf(problem, puzzles));
  return problems::writeBoards(problem, own);
}

Result<std::string> expectedOutput(const Problem& problem, std::span<const Puzzle> puzzles,
                                   const Effort& effort) {
  CORNICE_TRY(own, problems::underRulesOf(problem, puzzles));
  CORNICE_TRY(answers, judge::rightAnswers(problem, own, effort));
  std::string output;
  for (const std::string& answer : answers) output += answer + '\n';
  return output;
}

Result<Verdict> check(const Problem& problem, std::span<const Puzzle> puzzles,
                      std::string_view output, const Effort& effort) {
  CORNICE_TRY(diagnosis, judge::diagnose(problem, puzzles, output, effort));
  return std::move(diagnosis.verdict);
}

}  // namespace cornice
