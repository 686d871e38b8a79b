#include "cli/stress/failure.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include "cli/report.hpp"
#include "cli/stress/process.hpp"
#include "formats/scanning/lines.hpp"
#include "judge/catalogue.hpp"
#include "support/utf8.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

constexpr std::size_t linesQuoted = 8;
/// An interpreter names its error last.
constexpr std::size_t lastErrorLinesQuoted = 3;
constexpr int longestLineQuoted = 160;

std::string summaryOf(const judge::Trial& trial, Seconds timeLimit) {
  const judge::Run& run = trial.run;
  switch (run.ending) {
    case judge::Ending::crashed:
      return words("The program crashed with signal ", run.status, " (", strsignal(run.status),
                   ").");
    case judge::Ending::timedOut:
      return words("The program timed out: it hangs, or needs more than ", inSeconds(timeLimit),
                   " (see --time-limit).");
    case judge::Ending::flooded:
      return words("The program flooded its output, and was stopped past ", run.output.size() >> 20,
                   " MiB.");
    default: return trial.summary().english();
  }
}

std::string quoted(std::string_view heading, std::string_view text, std::size_t lastLines = 0) {
  std::vector<std::string_view> all;
  for (Lines lines(text); !lines.atEnd();) all.push_back(lines.take().text);
  std::string quote = words(heading, all.empty() ? ":\n  (nothing)\n" : ":\n");
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (at < linesQuoted || at + lastLines >= all.size()) {
      quote += words("  ", printable(all[at], longestLineQuoted), '\n');
    } else if (at == linesQuoted) {
      quote += "  …\n";
    }
  }
  return quote;
}

/// A sanitizer names the fault and its place first, after whatever the program itself wrote. Its
/// last lines are a legend.
std::string quotedErrors(std::string_view errors) {
  constexpr std::string_view heading = "Its standard error";
  const std::size_t report = std::min(errors.find("Sanitizer"), errors.find(": runtime error: "));
  if (report == std::string_view::npos) return quoted(heading, errors, lastErrorLinesQuoted);
  return quoted(heading, errors.substr(errors.rfind('\n', report) + 1));
}

}  // namespace

std::string inSeconds(Seconds time) {
  std::ostringstream text;
  text.precision(3);
  text << time.count() << " s";
  return text.str();
}

std::string describe(const judge::Failure& failure, Seconds timeLimit) {
  const judge::Trial& trial = failure.trial;
  const judge::Run& run = trial.run;
  std::string text = summaryOf(trial, timeLimit) + '\n';
  if (!run.readInput) text += "It never read its input, which comes on standard input.\n";
  std::string expected;
  for (const std::string& answer : trial.expected) expected += answer + '\n';
  text += quoted("Expected", expected) + quoted("Given", run.output);
  if (run.finished() && !trial.wellFormed()) {
    text +=
        describe(trial.differences, trial.puzzles.size(), trial.puzzles[0].rules == Rules::terrain);
  }
  if (!run.finished() && !run.errors.empty()) text += quotedErrors(run.errors);
  if (trial.spacing == judge::Spacing::right) text += describe(judge::mistakesOf(failure.mistakes));
  for (const Message& clue : failure.clues) text += words("Clue: ", clue.english(), '\n');
  return text;
}

}  // namespace cornice::cli
