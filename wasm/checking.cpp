// Judging a program's output.

#include "cornice.hpp"
#include "expose.hpp"
#include "judge/diagnosis.hpp"
#include "judge/diagnostic.hpp"

namespace cornice::js {

using judge::Example;
using judge::MistakeMessages;

namespace {

/// What a known mistake makes of a board.
struct WrongAnswer : Answer {
  /// As the program sees it.
  Puzzle puzzle;
};

/// A `Verdict` whose mistakes can be translated.
struct Findings {
  std::vector<Difference> differences;
  std::vector<MistakeMessages> mistakes;
};

struct Checked {
  Puzzles puzzles;
  Findings verdict;
  std::optional<Example> example;
  /// To the example's last board.
  std::optional<Answer> right{};
};

std::optional<WrongAnswer> wrongAnswerIn(const Example& example) {
  if (!example.attempt) return std::nullopt;
  WrongAnswer wrong{{example.attempt->solution, example.attempt->steps}, example.puzzles.back()};
  wrong.puzzle.board = example.attempt->board;
  return wrong;
}

Result<Verdict> verdictOn(const Puzzles& puzzles, const Input& output, const Effort& effort) {
  return check(puzzles, output.bytes, effort);
}

Result<Checked> checkTexts(const Input& input, const Input& output, const Effort& effort) {
  CORNICE_TRY(reading, read(input.bytes));
  CORNICE_TRY(diagnosis, judge::diagnose(reading.puzzles, output.bytes, effort));
  Checked checked{std::move(reading.puzzles),
                  {std::move(diagnosis.verdict.differences), std::move(diagnosis.mistakes)},
                  std::move(diagnosis.example)};
  if (!checked.example) return checked;
  CORNICE_TRY(right, answerTo(checked.example->puzzles.back(), effort));
  checked.right = std::move(right);
  return checked;
}

CORNICE_PHRASE(rulesLackContest, "argument-no-contest", "no contest has set the {rules} rules");

Result<std::string> diagnosticText(Rules rules) {
  const auto contest = judge::contestOf(rules);
  if (!contest) return failure(rulesLackContest, ruleSetOf(rules).name);
  return write(judge::diagnosticInput(*contest), Format::judge);
}

}  // namespace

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
constexpr auto shape<MistakeMessages> = record<MistakeMessages>(
    "MistakeMessages", field("title", &MistakeMessages::title),
    field("cause", &MistakeMessages::cause), field("fix", &MistakeMessages::fix));

template <>
constexpr auto shape<Findings> =
    record<Findings>("Findings", field("differences", &Findings::differences),
                     field("mistakes", &Findings::mistakes));

template <>
constexpr auto shape<WrongAnswer> =
    record<WrongAnswer>("WrongAnswer", field("puzzle", &WrongAnswer::puzzle),
                        field("routes", &WrongAnswer::routes), field("steps", &WrongAnswer::steps));

template <>
constexpr auto shape<Example> = record<Example>(
    "Example", field("puzzles", &Example::puzzles), field("expected", &Example::expected),
    field("given", &Example::given), optionalField("wrong", wrongAnswerIn));

template <>
constexpr auto shape<Checked> = record<Checked>(
    "Checked", field("puzzles", &Checked::puzzles), field("verdict", &Checked::verdict),
    optionalField("example", &Checked::example), optionalField("right", &Checked::right));

EMSCRIPTEN_BINDINGS(checking) {
  expose<verdictOn>("verdictOn(puzzles, output, options?)");
  expose<checkTexts>("check(input, output, options?)");
  expose<diagnosticText>("diagnosticInput(rules)");
}

}  // namespace cornice::js
