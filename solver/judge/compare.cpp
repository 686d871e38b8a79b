#include "judge/compare.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "formats/judge/output.hpp"
#include "formats/scanning/encoding.hpp"
#include "formats/scanning/lines.hpp"
#include "formats/scanning/trimmer.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/utf8.hpp"
#include "support/words.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(answerStopped, "answer-stopped",
               "the search was stopped before the answer was known");
CORNICE_PHRASE(numbersOnWrongLines, "spacing-wrong-lines",
               "The numbers are right, but not on the right lines: each board's answer takes one "
               "line. POJ refuses that as a Presentation Error.");
CORNICE_PHRASE(withExtraSpace, "spacing-extra-space",
               "The numbers are right, but there are empty lines or extra blanks before or between "
               "them. POJ refuses that as a Presentation Error.");

using Kind = Difference::Kind;

constexpr std::string_view whiteSpace = " \t\r\n\v\f";
constexpr int longestGiven = 40;

/// Pieces of what `pause`, Visual Studio, Dev-C++, Code::Blocks, CLion, Xcode and others print.
constexpr std::string_view closingWords[]{"Press any key",
                                          "Press ENTER",
                                          "Press Enter",
                                          "请按任意键",
                                          "請按任意鍵",
                                          "按任意键",
                                          "続行するには",
                                          "何かキーを押",
                                          "계속하려면",
                                          "Process returned",
                                          "Process exited",
                                          "Process finished",
                                          "Program ended",
                                          "Program finished",
                                          "[Finished in",
                                          "exited with code",
                                          "Code Execution Successful",
                                          "已退出",
                                          "进程已结束",
                                          "で終了しました",
                                          "pause: ",
                                          "PAUSE: "};

/// Removes the next word. Empty at the end.
std::string_view takeToken(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(whiteSpace), text.size()));
  const std::string_view token = text.substr(0, text.find_first_of(whiteSpace));
  text.remove_prefix(token.size());
  return token;
}

std::size_t tokenCount(std::string_view text) {
  std::size_t count = 0;
  while (!takeToken(text).empty()) ++count;
  return count;
}

std::string_view takeTokens(std::string_view& text, std::size_t count) {
  const std::string_view before = text;
  for (; count > 0; --count) takeToken(text);
  return before.substr(0, before.size() - text.size());
}

bool isNumber(std::string_view token) {
  if (token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<Kind> differenceOf(std::string_view expected, std::string_view given) {
  bool wrong = false;
  bool extra = false;
  for (std::string_view token; !(token = takeToken(given)).empty();) {
    if (!isNumber(token)) return Kind::notANumber;
    const std::string_view wanted = takeToken(expected);
    extra |= wanted.empty();
    wrong |= token != wanted;
  }
  if (extra) return Kind::extra;
  if (!expected.empty()) return Kind::missing;
  return wrong ? std::optional(Kind::wrong) : std::nullopt;
}

/// Whether the output has the wrong number of words on the right number of lines. Its lines then
/// tell best which board each word is for.
bool goesByLines(const Answers& expected, std::string_view output) {
  std::size_t wanted = 0;
  for (const std::string& answer : expected) wanted += tokenCount(answer);
  std::size_t count = 0;
  for (Lines lines(output); !lines.atEnd(); lines.take()) ++count;
  return count == expected.size() && tokenCount(output) != wanted;
}

std::string_view withoutHeading(std::string_view output) {
  if (const std::string_view first = Lines(output).peek().text; isSampleOutputHeading(first)) {
    output.remove_prefix(first.data() + first.size() - output.data());
  }
  return output;
}

bool isClosing(std::string_view line) {
  return std::ranges::any_of(closingWords, [&](auto piece) { return line.contains(piece); });
}

/// The last answer may lack its line end, and share a line with the console's words.
std::string_view numbersThatBegin(std::string_view line) {
  line = line.substr(0, line.find_first_not_of("-0123456789 \t"));
  return line.substr(0, line.find_last_of("0123456789") + 1);
}

}  // namespace

std::string onOneLine(std::string_view given) {
  std::string text;
  for (std::string_view token;
       text.size() <= 4 * longestGiven && !(token = takeToken(given)).empty();) {
    text += words(text.empty() ? "" : " ", token.substr(0, 4 * longestGiven + 1));
  }
  return printable(text, longestGiven);
}

Result<Solution> fullSolution(const Puzzle& puzzle, int board, const Effort& effort) {
  Solution solution = ruleSetOf(puzzle.rules).solve(puzzle, effort);
  if (solution.shortest.outcome != Outcome::stopped && goesOn(effort)) return solution;
  std::unexpected<Error> stopped = givingUp(say(answerStopped));
  stopped.error().board = board;
  return stopped;
}

Result<Answers> rightAnswers(std::span<const Puzzle> puzzles, const Effort& effort) {
  Answers answers;
  for (const Puzzle& puzzle : puzzles) {
    CORNICE_TRY(solution, fullSolution(puzzle, answers.size() + 1, effort));
    answers.push_back(judgeLine(solution));
  }
  return answers;
}

std::vector<Difference> compare(const Answers& expected, std::string_view output) {
  std::string storage;
  output = withoutHeading(plainText(output, storage));
  const bool byLines = goesByLines(expected, output);
  Lines lines(output);
  std::vector<Difference> differences;
  int board = 1;
  for (const std::string& answer : expected) {
    const auto given = byLines ? lines.take().text : takeTokens(output, tokenCount(answer));
    if (const auto kind = differenceOf(answer, given)) {
      differences.push_back({board, *kind, answer, onOneLine(given)});
    }
    ++board;
  }
  if (!byLines && tokenCount(output) > 0) {
    differences.push_back({board, Kind::extra, "", onOneLine(output)});
  }
  return differences;
}

Spacing spacingOf(const Answers& expected, std::string_view output) {
  std::string storage;
  Lines lines(withoutHeading(plainText(output, storage)));
  Spacing spacing = Spacing::right;
  int number = 0;
  for (const std::string& answer : expected) {
    const Line line = lines.take();
    if (tokenCount(line.text) != tokenCount(answer)) return Spacing::wrongLines;
    if (line.number != ++number || line.indent > 0 || line.text != answer) {
      spacing = Spacing::extraSpace;
    }
  }
  return spacing;
}

std::optional<Message> complaintAbout(Spacing spacing) {
  if (spacing == Spacing::right) return std::nullopt;
  return say(spacing == Spacing::wrongLines ? numbersOnWrongLines : withExtraSpace);
}

std::vector<int> countsIn(std::string_view text) {
  std::vector<int> counts;
  for (std::string_view token; !(token = takeToken(text)).empty();) {
    std::from_chars(token.data(), token.data() + token.size(), counts.emplace_back());
  }
  return counts;
}

std::string withoutClosingLines(std::string_view output) {
  std::string storage;
  std::string kept;
  bool closed = false;
  for (Lines lines(plainText(output, storage)); !lines.atEnd();) {
    const std::string_view line = lines.take().text;
    // Dev-C++ draws a rule first.
    closed |= isClosing(line) || (line.ends_with("--------") && isClosing(lines.peek().text));
    kept += closed ? numbersThatBegin(line) : line;
    kept += '\n';
  }
  return kept;
}

std::string_view nameOf(Kind kind) {
  constexpr std::array<std::string_view, 4> names{"wrong", "missing", "not-a-number", "extra"};
  return names[static_cast<int>(kind)];
}

}  // namespace cornice::judge
