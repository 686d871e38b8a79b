#include "cli/stress/trial.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include "cli/report.hpp"
#include "cornice.hpp"
#include "formats/lines.hpp"
#include "support/try.hpp"
#include "support/utf8.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

constexpr int linesQuoted = 8;
constexpr int longestLineQuoted = 160;

std::string endingOf(const Run& run, Seconds timeLimit) {
  switch (run.ending) {
    case Run::Ending::signalled:
      return words("crashed with signal ", run.code, " (", strsignal(run.code), ")");
    case Run::Ending::timedOut:
      return words("timed out: it hangs, or needs more than ",
                   (std::ostringstream() << timeLimit.count()).str(), " s (see --time-limit)");
    case Run::Ending::flooded:
      return words("flooded its output, and was stopped past ", mostOutputBytes >> 20, " MiB");
    default:
      return run.code == 0 ? "gave a wrong answer" : words("failed with exit status ", run.code);
  }
}

std::string quoted(std::string_view heading, std::string_view text) {
  std::string quote = words(heading, ":\n");
  Lines lines(text);
  if (lines.atEnd()) return quote + "  (nothing)\n";
  for (int count = 0; count < linesQuoted && !lines.atEnd(); ++count) {
    quote += words("  ", printable(lines.take().text, longestLineQuoted), '\n');
  }
  return lines.atEnd() ? quote : quote + "  …\n";
}

}  // namespace

Result<Trial> tryProgram(const std::vector<std::string>& command, judge::Puzzles puzzles,
                         Seconds timeLimit) {
  CORNICE_TRY(input, write(puzzles, Format::judge));
  CORNICE_TRY(expected, judge::rightAnswers(puzzles));
  const auto began = Clock::now();
  CORNICE_TRY(run, runProgram(command, input, timeLimit));
  const auto took = Clock::now() - began;
  return Trial{std::move(puzzles), expected, run, judge::compare(expected, run.output), took};
}

std::string describe(const Trial& trial, Seconds timeLimit) {
  const Run& run = trial.run;
  std::string text = words("The program ", endingOf(run, timeLimit), ".\n");
  if (!run.readInput) text += "It never read its input, which comes on standard input.\n";
  std::string expected;
  for (const std::string& answer : trial.expected) expected += answer + '\n';
  text += quoted("Expected", expected) + quoted("Given", run.output);
  const auto isWrong = [](const Difference& it) { return it.kind == Difference::Kind::wrong; };
  if (run.finished() && !std::ranges::all_of(trial.differences, isWrong)) {
    text += describe(trial.differences, trial.puzzles.size());
  }
  return run.finished() || run.errors.empty() ? text
                                              : text + quoted("Its standard error", run.errors);
}

}  // namespace cornice::cli
