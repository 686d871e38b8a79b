// The module's functions for judging a program's output.

#include "expose.hpp"
#include "from_js.hpp"
#include "judge/diagnosis.hpp"
#include "judge/diagnostic.hpp"

namespace cornice::js {
namespace {

val differenceOf(const Difference& difference) {
  return objectOf({{"board", toJs(difference.board)},
                   {"kind", toJs(judge::nameOf(difference.kind))},
                   {"expected", toJs(difference.expected)},
                   {"given", toJs(difference.given)}});
}

val mistakeOf(const Mistake& mistake) {
  return objectOf(
      {{"title", toJs(mistake.title)}, {"cause", toJs(mistake.cause)}, {"fix", toJs(mistake.fix)}});
}

val verdictOf(const Verdict& verdict) {
  return objectOf({{"differences", arrayOf(verdict.differences, differenceOf)},
                   {"mistakes", arrayOf(verdict.mistakes, mistakeOf)}});
}

val exampleOf(const judge::Example& example) {
  val object = objectOf({{"puzzles", toJs(example.puzzles)},
                         {"expected", toJs(example.expected)},
                         {"given", toJs(example.given)}});
  if (!example.attempt) return object;
  Puzzle seen = example.puzzles.back();
  seen.board = example.attempt->board;
  val wrong = toJs(seen, example.attempt->solution);
  wrong.set("puzzle", toJs(seen));
  wrong.set("steps", toJs(example.attempt->steps));
  object.set("wrong", wrong);
  return object;
}

Result<val> check(const val& jsPuzzles, const val& jsOutput, const val& keepGoing) {
  CORNICE_TRY(puzzles, puzzlesFrom(jsPuzzles));
  CORNICE_TRY(output, inputFrom(jsOutput, "the output"));
  return cornice::check(puzzles, output, effortFrom(keepGoing)).transform(verdictOf);
}

Result<val> diagnose(const val& jsPuzzles, const val& jsOutput) {
  CORNICE_TRY(puzzles, puzzlesFrom(jsPuzzles));
  CORNICE_TRY(output, inputFrom(jsOutput, "the output"));
  CORNICE_TRY(diagnosis, judge::diagnose(puzzles, output));
  val object = objectOf({{"verdict", verdictOf(diagnosis.verdict)}});
  if (diagnosis.example) object.set("example", exampleOf(*diagnosis.example));
  return object;
}

Result<val> diagnosticInput(const val& jsRules) {
  CORNICE_TRY(rules, rulesFrom(jsRules, "the rules"));
  const auto contest = judge::contestOf(rules);
  if (!contest) return failure("no contest has set those rules");
  CORNICE_TRY(text, write(judge::diagnosticInput(*contest), Format::judge));
  return toJs(text);
}

}  // namespace

EMSCRIPTEN_BINDINGS(checking) {
  expose<check>("check");
  expose<diagnose>("diagnose");
  expose<diagnosticInput>("diagnosticInput");
}

}  // namespace cornice::js
