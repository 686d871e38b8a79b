// The output checker. An input is the boards, a program's output, and then perhaps the choice of a
// known mistake, whose output is checked as well.

#include <algorithm>

#include "board/squares.hpp"
#include "cornice.hpp"
#include "formats/judge/output.hpp"
#include "formats/source_code.hpp"
#include "input.hpp"
#include "judge/catalogue.hpp"
#include "judge/diagnosis.hpp"
#include "properties.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/words.hpp"
#include "targets.hpp"

namespace cornice::fuzz {
namespace {

using judge::Puzzles;

const Effort effort{.keepGoing = [](const Progress& done) { return done.positions < 20'000; },
                    .memoryBytes = std::size_t{1} << 20};

/// A few bytes of a link can hold a board that takes long to solve.
bool isSmall(const Puzzle& puzzle) { return areaOf(puzzle.board) <= 64 * 64; }

/// A contest's input, or after a zero byte, boards as bits, where every change gives other boards.
Puzzles puzzlesFrom(std::string_view input) {
  if (!input.starts_with('\0')) return read(input).value_or(Reading{}).puzzles;
  input.remove_prefix(1);
  const Rules rules = ruleSets()[takeChoice(input, ruleSets().size())].rules;
  Puzzles puzzles;
  while (!input.empty() && puzzles.size() < 4) {
    Puzzle puzzle{rules, takeBoard(input, 20), ruleSetOf(rules).defaultLimit};
    if (checkPuzzle(puzzle)) puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

Verdict soundVerdict(const Puzzles& puzzles, std::string_view output) {
  const auto verdict = check(puzzles, output, effort);
  const auto diagnosis = judge::diagnose(puzzles, output, effort);
  expect(verdict && diagnosis, "any output gets a verdict");
  const auto& [differences, mistakes] = *verdict;
  expect(differences == diagnosis->verdict.differences && mistakes == diagnosis->verdict.mistakes,
         "check and diagnose agree");
  int last = 0;
  for (const Difference& difference : differences) {
    expect(difference.board > last && difference.board <= puzzles.size() + 1,
           "differences come board by board");
    expect(difference.given != difference.expected, "a difference shows two different texts");
    expectPrintable(difference.given);
    last = difference.board;
  }
  const bool someBoardDiffers = !differences.empty() && differences[0].board <= puzzles.size();
  expect(diagnosis->example.has_value() == someBoardDiffers, "a wrong answer has an example");
  expect(mistakes.empty() || someBoardDiffers, "only a wrong answer has a mistake");
  if (const auto& example = diagnosis->example) {
    expect(!example->puzzles.empty() && checkPuzzles(example->puzzles), "an example is sound");
    expect(example->given != example->expected, "an example shows the fault");
  }
  return *verdict;
}

void expectMistakeIsNamed(const Puzzles& puzzles, std::string_view choices) {
  const Rules rules = puzzles.front().rules;
  const judge::Catalogue catalogue = judge::catalogueOf(rules);
  if (catalogue.empty()) return;
  const judge::Family& family = catalogue[takeChoice(choices, catalogue.size())];
  judge::FlawedSolver program = family.solvers[takeChoice(choices, family.solvers.size())];
  std::string output;
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.rules != rules || puzzle.maxThrows != ruleSetOf(rules).defaultLimit) return;
    output += judgeLine(program.attempt(puzzle.board).solution) + '\n';
  }
  // A search that was stopped prints no number.
  if (output.contains('?')) return;
  const Verdict verdict = soundVerdict(puzzles, output);
  expect(verdict.differences.empty() || std::ranges::contains(verdict.mistakes, family.mistake()),
         words("this mistake is named: ", family.mistake().title));
}

bool run(std::string_view input) {
  const std::vector<char> file = takePart(input);
  const std::vector<char> output = takePart(input);
  const Puzzles puzzles = puzzlesFrom(std::string_view(file));
  if (puzzles.empty() || !std::ranges::all_of(puzzles, isSmall)) return false;
  const auto answers = judge::rightAnswers(puzzles, effort);
  if (!answers) {
    expectSound(answers.error());
    expect(!check(puzzles, std::string_view(output), effort), "a stopped search has no verdict");
    return false;
  }
  std::string right;
  for (const std::string& answer : *answers) right += answer + '\n';
  expect(judge::compare(*answers, right).empty(), "right output has no difference");
  if (looksLikeSource(std::string_view(output))) {
    expect(!check(puzzles, std::string_view(output), effort), "source code gets no verdict");
  } else if (soundVerdict(puzzles, std::string_view(output)).differences.empty()) {
    const auto digitsOf = [](std::string text) {
      std::erase_if(text, [](char byte) { return byte != '-' && (byte < '0' || byte > '9'); });
      return text;
    };
    // UTF-16 may spell a space with the byte of a digit.
    expect(std::ranges::contains(output, '\0') ||
               digitsOf({output.begin(), output.end()}) == digitsOf(right),
           "only the right numbers pass");
  }
  if (!input.empty()) expectMistakeIsNamed(puzzles, input);
  return true;
}

Seeds seeds() {
  const auto golden = read(contentsOf("tests/golden/version1.txt")).value().puzzles;
  const std::string mazes = write(Puzzles{golden[0], golden[0]}, Format::judge).value();
  const std::string rinks = write(std::span(golden).subspan(1), Format::judge).value();
  return {words('\0', '\0', "\4\4\1\1\3\3\x3f\x46\xf8\1", separator, "5 5 5", separator, "\2"),
          words('\0', "\1\7\7\1\1\6\5\x12\x48\x21\x84\x52\x09\x90\x24", separator, "3", separator,
                "\4"),
          words(mazes, separator, "17 17 9\n17 17 9\n", separator, "\1\1"),
          words(mazes, separator, "16 16 8\r\n17 17\r\n"),
          words(rinks, separator, "4\n1\n", separator, "\3\2"),
          words(rinks, separator, "-1\n1\n"),
          words("3 3\n2 0 1\n1 0 0\n0 3 1\n2 1\n3 2\n", separator, "Case 1: 2\n", separator, "\7"),
          words(write(golden, Format::text).value(), separator, "17 17 9 4 1 0")};
}

}  // namespace

const Target checkerTarget{"checker", run, seeds, /*keepsRefused=*/false};

}  // namespace cornice::fuzz
