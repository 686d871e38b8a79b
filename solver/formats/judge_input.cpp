#include "formats/judge_input.hpp"

#include <optional>
#include <utility>

#include "formats/notes.hpp"
#include "formats/rows.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(noJudgeInput, "no-judge-input",
               "judge input cannot hold {rules} boards; the text format can");

CORNICE_PHRASE(expectedBoardSize, "expected-board-size", "expected a board's width and height");
CORNICE_PHRASE(expectedNextBoardSize, "expected-next-board-size",
               "expected a board's width and height, or the board above has too many rows");
CORNICE_PHRASE(tooFewMazes, "too-few-mazes",
               "the input ends, but its first line promises {count} {count|maze|mazes}");
CORNICE_PHRASE(tooManyMazes, "too-many-mazes",
               "the input goes on, but its first line promises only {count} {count|maze|mazes}");
CORNICE_PHRASE(skippedAfterClosing, "skipped-after-closing",
               "The \"0 0\" on line {line} ends the input; the rest was not read.");
CORNICE_PHRASE(
    mixedJudgeRules, "mixed-judge-rules",
    "one judge file cannot hold both {rules} and {otherRules} boards; the text format can");

/// A line that is `width height`.
std::optional<ClaimedSize> sizeOn(const Line& line) {
  std::string_view rest = line.text;
  const auto width = wholeNumber(takeWord(rest));
  const auto height = wholeNumber(rest);
  if (!width || !height) return std::nullopt;
  return ClaimedSize{*width, *height, line};
}

bool closesCurling(const Line& line) {
  const auto size = sizeOn(line);
  return size && size->width == 0 && size->height == 0;
}

Result<void> readBoard(Lines& lines, Rules rules, const ReadOptions& options, Reading& reading) {
  const Line line = lines.take();
  CORNICE_NEED(checkBoardNumber(reading.puzzles.size() + 1, line));
  const auto size = sizeOn(line);
  if (!size) {
    return line.failure(reading.puzzles.empty() ? expectedBoardSize : expectedNextBoardSize);
  }
  CORNICE_TRY(board, readRows(lines, *size, ruleSetOf(rules).judgeInput->alphabet, rules, options));
  reading.puzzles.push_back({rules, std::move(board), ruleSetOf(rules).defaultLimit});
  return {};
}

/// People often copy a maze without the count above it. Its first square tells it from curling.
bool recognisesMazes(Lines lines) {
  const Line first = lines.peek();
  // A row of zeros is the rocks along the top of an ice puzzle.
  if (wholeNumber(first.text)) return wholeNumber(first.text) > 0 || first.text.size() == 1;
  if (!sizeOn(first)) return false;
  lines.take();
  return lines.peek().text.substr(0, 1).find_first_of("#.SE") == 0;
}

Result<void> readMazes(Lines lines, const ReadOptions& options, Reading& reading) {
  const auto count = wholeNumber(lines.peek().text);
  if (count) lines.take();
  while (!lines.atEnd() && count != std::ssize(reading.puzzles)) {
    CORNICE_NEED(readBoard(lines, Rules::maze, options, reading));
  }
  if (!count) return {};

  const Line& next = lines.peek();
  if (*count > std::ssize(reading.puzzles)) {
    return next.failure(tooFewMazes, *count);
  }
  if (!lines.atEnd()) {
    return next.failure(tooManyMazes, *count);
  }
  return {};
}

bool recognisesCurling(Lines lines) { return sizeOn(lines.peek()).has_value(); }

Result<void> readCurling(Lines lines, const ReadOptions& options, Reading& reading) {
  while (!lines.atEnd() && !closesCurling(lines.peek())) {
    CORNICE_NEED(readBoard(lines, Rules::curling, options, reading));
  }
  const Line closing = lines.take();
  if (!lines.atEnd()) {
    addNote(reading, say(skippedAfterClosing, closing.number));
  }
  return {};
}

}  // namespace

bool isJudgeHeader(const Line& line) { return sizeOn(line) && !closesCurling(line); }

const Reader mazeJudgeReader{recognisesMazes, readMazes};
const Reader curlingJudgeReader{recognisesCurling, readCurling};

Result<std::string> writeJudgeInput(std::span<const Puzzle> puzzles) {
  const Rules rules = puzzles.front().rules;
  const std::optional<JudgeInput>& layout = ruleSetOf(rules).judgeInput;
  if (!layout) return failure(noJudgeInput, ruleSetOf(rules).name);
  std::string text = layout->countsBoards ? words(puzzles.size(), "\n") : "";
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.rules != rules) {
      return failure(mixedJudgeRules, ruleSetOf(rules).name, ruleSetOf(puzzle.rules).name);
    }
    text += words(puzzle.board.width(), " ", puzzle.board.height(), "\n");
    writeRows(text, puzzle.board, layout->alphabet);
  }
  if (!layout->countsBoards) text += "0 0\n";
  return text;
}

}  // namespace cornice
