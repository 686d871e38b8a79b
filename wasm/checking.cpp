// Judging a program's output.

#include "checking.hpp"

#include "cornice.hpp"
#include "judge/diagnostic.hpp"

namespace cornice::js {

namespace {

/// A `Verdict` whose mistakes can be translated.
struct Findings {
  std::vector<Difference> differences;
  std::vector<MistakeMessages> mistakes;
  std::optional<Message> complaint;
};

struct Checked {
  Puzzles puzzles;
  Findings verdict;
  std::optional<Example> example;
  /// To the example's last board.
  std::optional<Answer> right{};
};

Result<Verdict> verdictOn(const Puzzles& puzzles, const Input& output, const Effort& effort) {
  return check(puzzles, output.bytes, effort);
}

Result<Checked> checkedOf(Puzzles puzzles, judge::Diagnosis diagnosis, const Effort& effort) {
  Checked checked{std::move(puzzles),
                  {std::move(diagnosis.verdict.differences), std::move(diagnosis.mistakes),
                   std::move(diagnosis.complaint)},
                  std::move(diagnosis.example)};
  if (!checked.example) return checked;
  CORNICE_TRY(right, answerTo(checked.example->puzzles.back(), effort));
  checked.right = std::move(right);
  return checked;
}

Result<Checked> checkTexts(const Input& input, const Input& output, const Effort& effort) {
  CORNICE_TRY(reading, read(input.bytes));
  CORNICE_TRY(diagnosis, judge::diagnose(reading.puzzles, output.bytes, effort));
  return checkedOf(std::move(reading.puzzles), std::move(diagnosis), effort);
}

Result<Checked> checkTextsFor(std::string_view given, const Input& input, const Input& output,
                              const Effort& effort) {
  CORNICE_TRY(problem, readProblem(given));
  CORNICE_TRY(puzzles, readInput(problem, input.bytes));
  CORNICE_TRY(diagnosis, judge::diagnose(problem, puzzles, output.bytes, effort));
  return checkedOf(std::move(puzzles), std::move(diagnosis), effort);
}

Result<Verdict> problemVerdict(std::string_view given, const Puzzles& puzzles, const Input& output,
                               const Effort& effort) {
  CORNICE_TRY(problem, readProblem(given));
  return check(problem, puzzles, output.bytes, effort);
}

Result<std::string> diagnosticText(Rules rules) {
  CORNICE_TRY(contest, contestFor(rules));
  return write(judge::diagnosticInput(contest), Format::judge);
}

CORNICE_PHRASE(rulesLackContest, "argument-no-contest", "no contest has set the {rules} rules");

}  // namespace

Result<judge::Contest> contestFor(Rules rules) {
  if (const auto contest = judge::contestOf(rules)) return *contest;
  return failure(rulesLackContest, ruleSetOf(rules).name);
}

std::optional<WrongAnswer> wrongAnswerIn(const Example& example) {
  if (!example.attempt) return std::nullopt;
  WrongAnswer wrong{{example.attempt->solution, example.attempt->steps}, example.puzzles.back()};
  wrong.puzzle.board = example.attempt->board;
  return wrong;
}

template <>
constexpr auto shape<Difference::Kind> =
    choice("DifferenceKind", Difference::Kind::extra, judge::nameOf);

template <>
constexpr auto shape<Difference> = record<Difference>(
    "Difference", field("board", &Difference::board), field("kind", &Difference::kind),
    field("expected", &Difference::expected), field("given", &Difference::given));

template <>
constexpr auto shape<Mistake> =
    record<Mistake>("Mistake", field("title", &Mistake::title), field("cause", &Mistake::cause),
                    field("fix", &Mistake::fix));

template <>
constexpr auto shape<Verdict> = record<Verdict>(
    "Verdict", field("differences", &Verdict::differences), field("mistakes", &Verdict::mistakes));

template <>
constexpr auto shape<Findings> = record<Findings>(
    "Findings", field("differences", &Findings::differences),
    field("mistakes", &Findings::mistakes), optionalField("complaint", &Findings::complaint));

template <>
constexpr auto shape<Checked> = record<Checked>(
    "Checked", field("puzzles", &Checked::puzzles), field("verdict", &Checked::verdict),
    optionalField("example", &Checked::example), optionalField("right", &Checked::right));

EMSCRIPTEN_BINDINGS(checking) {
  expose<verdictOn>("verdictOn(puzzles, output, options?)");
  expose<checkTexts>("check(input, output, options?)");
  expose<checkTextsFor>("checkFor(problem, input, output, options?)");
  expose<problemVerdict>("problemVerdict(problem, puzzles, output, options?)");
  expose<diagnosticText>("diagnosticInput(rules)");
}

}  // namespace cornice::js
