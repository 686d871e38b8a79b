// The module's functions. Each converts its arguments, calls the library and converts the result.

#include "board/limits.hpp"
#include "cornice.hpp"
#include "expose.hpp"
#include "formats/judge_output.hpp"
#include "formats/losses.hpp"
#include "from_js.hpp"
#include "play/replay.hpp"
#include "rules/checks.hpp"
#include "rules/curling/search.hpp"
#include "rules/registry.hpp"
#include "to_js.hpp"

namespace cornice::js {
namespace {

Result<val> read(const val& jsInput, const val& jsOptions) {
  CORNICE_TRY(input, inputFrom(jsInput));
  CORNICE_TRY(options, readOptionsFrom(jsOptions));
  CORNICE_TRY(reading, cornice::read(input, options));
  return toJs(reading);
}

Result<val> write(const val& jsPuzzles, const val& jsFormat, const val& jsOptions) {
  CORNICE_TRY(puzzles, puzzlesFrom(jsPuzzles));
  CORNICE_TRY(format, formatFrom(jsFormat));
  CORNICE_TRY(options, writeOptionsFrom(jsOptions));
  CORNICE_TRY(text, cornice::write(puzzles, format, options));
  // A link goes into an address bar or a message, not into a file.
  if (format == Format::link && text.ends_with('\n')) text.pop_back();
  return toJs(text);
}

Result<val> losses(const val& jsPuzzles, const val& jsFormat) {
  CORNICE_TRY(puzzles, puzzlesFrom(jsPuzzles));
  CORNICE_TRY(format, formatFrom(jsFormat));
  return arrayOf(lossesOf(puzzles, format),
                 [](const Message& loss) { return toJs(loss.english()); });
}

Result<val> solve(const val& jsPuzzle, const val& keepGoing) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  CORNICE_TRY(solution, cornice::solve(puzzle, effortFrom(keepGoing)));
  return toJs(puzzle, solution);
}

Result<val> countSolutions(const val& jsPuzzle, const val& jsAnswer) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  CORNICE_TRY(answer, integerFrom(jsAnswer, "the answer"));
  const std::optional<int> count = ruleSetOf(puzzle.rules).countSolutions(puzzle, answer, {});
  if (!count) return val::null();
  val tally = val::object();
  tally.set("count", *count);
  tally.set("capped", *count == mostSolutionsCounted);
  return tally;
}

Result<val> positions(const val& jsPuzzle, const val& keepGoing) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  CORNICE_NEED(checkPuzzle(puzzle));
  if (puzzle.rules != Rules::curling) return failure("only a curling search counts its positions");
  const curling::Searched searched =
      curling::search(puzzle.board, puzzle.maxThrows, effortFrom(keepGoing));
  return val(static_cast<double>(searched.positions));
}

Result<val> replay(const val& jsPuzzle, const val& jsMoves) {
  CORNICE_TRY(puzzle, puzzleFrom(jsPuzzle));
  CORNICE_TRY(moves, movesFrom(jsMoves));
  return toJs(cornice::replay(puzzle, moves));
}

Result<val> judgeLine(const val& jsSolution) {
  CORNICE_TRY(answers, answersFrom(jsSolution));
  return toJs(cornice::judgeLine(answers));
}

Result<val> checkName(const val& jsName) {
  CORNICE_TRY(name, textFrom(jsName, "the name"));
  return cornice::checkName(name).transform(val::undefined);
}

Result<val> rules() {
  val table = val::object();
  for (const RuleSet& entry : ruleSets()) table.set(toJs(entry.name), toJs(entry));
  return table;
}

Result<val> limits() {
  return objectOf({{"throws", toJs(maxThrowLimit)}, {"inputBytes", toJs(int{maxInputBytes})}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(cornice) {
  expose<read>("read");
  expose<write>("write");
  expose<losses>("losses");
  expose<solve>("solve");
  expose<countSolutions>("countSolutions");
  expose<positions>("positions");
  expose<replay>("replay");
  expose<judgeLine>("judgeLine");
  expose<checkName>("checkName");
  expose<rules>("rules");
  expose<limits>("limits");
}

}  // namespace cornice::js
