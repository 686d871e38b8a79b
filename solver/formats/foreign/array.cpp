#include <algorithm>

#include "formats/foreign/block.hpp"
#include "formats/foreign/entries.hpp"
#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/notes.hpp"
#include "formats/scanning/lines.hpp"
#include "formats/scanning/trimmer.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(deepBrackets, "deep-brackets", "the brackets are nested too deeply");
CORNICE_PHRASE(secondGrid, "second-grid", "a second grid: keep one");
CORNICE_PHRASE(expectedArray, "expected-array", "expected an array, as in [[0, 1], [0, 0]]");
CORNICE_PHRASE(unclosedArray, "unclosed-array", "the input ends before the array's last bracket");
CORNICE_PHRASE(emptyArray, "empty-array", "the array is empty");
CORNICE_PHRASE(skippedAfterArray, "skipped-after-array",
               "Skipped the text after the array on line {line}.");

constexpr auto isBetween = oneOf<',', ' ', '\t'>;

bool opens(char byte) { return byte == '[' || byte == '{' || byte == '('; }
bool closes(char byte) { return byte == ']' || byte == '}' || byte == ')'; }
bool isComment(std::string_view text) { return text.starts_with("//") || text.starts_with('#'); }

/// The inside of the string that `text` opens with, if it could be a whole row, as in `"#S.#"`.
std::optional<std::string_view> quotedRow(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  const std::size_t end = text.find(text.front(), 1);
  if (end == npos || end < 3 || text.substr(end + 1).starts_with(':')) return std::nullopt;
  const std::string_view row = text.substr(1, end - 1);
  return isProse(row) ? std::nullopt : std::optional(row);
}

/// Something like `[0, 1]` or `[3]`: a square or a size, and not the board.
bool isShortList(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789, ", 1);
  return end != npos && closes(text[end]);
}

/// Where the array begins on a line such as `int maze[2][3] = {{0, 1, 0},`.
std::optional<std::size_t> arrayOn(std::string_view line) {
  const std::string_view text = openingOf(line);
  const std::size_t equals = text.find('=');
  const bool named = equals != npos || text.contains("\":") || text.contains("array(");
  if (isComment(text) || (!named && !opens(text.front()))) return std::nullopt;
  for (std::size_t at = equals == npos ? 0 : equals; at < text.size(); ++at) {
    if (!opens(text[at]) || (at > 0 && isShortList(text.substr(at)))) continue;
    std::string_view rest =
        line.substr(std::min(text.find_first_not_of("[{( \t", at), text.size()));
    if (rest.empty() || isComment(rest) || quotedRow(rest) || rest.starts_with("list(")) return at;
    if (at == 0 && text.starts_with("[[")) return at;
    const bool likely = std::string_view("0123\"'tTfF").contains(rest.front());
    if (likely && takeEntry(rest)) return at;
  }
  return std::nullopt;
}

/// Quoted rows are often copied without the brackets around them.
bool isBareRow(std::string_view line) {
  const auto row = quotedRow(line);
  return row && isEmptyRecord(line.substr(row->size() + 2)) && !row->contains(',');
}

bool recognisesArray(Lines lines) {
  if (!arrayOn(lines.peek().text)) return isBareRow(lines.peek().text);
  // A JSON object has the array as one of its fields.
  return lines.take().text != "{" || !lines.peek().text.contains("\":");
}

class ArrayReader {
 public:
  SymbolGrid grid;
  int depth = 0;

  /// Gives what is left of the line once the array has closed.
  Result<std::string_view> read(const Line& line, std::string_view rest) {
    int column = line.columnOf(rest);
    while (!rest.empty() && !isComment(rest)) {
      // Rows may also follow each other with no brackets around them all.
      if (depth == 0 && !opens(rest.front()) && !isBetween(rest.front()) && !isBareRow(rest)) break;
      const std::string_view before = rest;
      CORNICE_NEED(takeToken(line, rest, column));
      column += characterCount(before.substr(0, before.size() - rest.size()));
    }
    // A flat array has a row a line.
    if (depth == 1 && entryDepth_ == 1) {
      CORNICE_NEED(endRow(line));
    }
    return rest;
  }

 private:
  Result<void> takeToken(const Line& line, std::string_view& rest, int column) {
    if (rest.starts_with("list(")) rest.remove_prefix(4);
    const char byte = rest.front();
    if (rest.starts_with("/*") && rest.contains("*/")) {
      rest.remove_prefix(rest.find("*/") + 2);
      return {};
    }
    if (rest.starts_with("dtype=")) {
      rest.remove_prefix(std::min(rest.find(')'), rest.size()));
      return {};
    }
    if (!takeLeading(rest, isBetween).empty()) return {};
    if (opens(byte) || closes(byte) || byte == ';') {
      rest.remove_prefix(1);
      if (opens(byte) && ++depth > mostDepth) return line.failure(deepBrackets);
      if (closes(byte) && --depth == entryDepth_ - 2) whole_ = true;
      return closes(byte) || byte == ';' ? endRow(line) : Result<void>{};
    }
    if (whole_) return line.failureAt(rest, secondGrid);
    entryDepth_ = depth;
    if (const auto symbol = takeEntry(rest)) return grid.add(*symbol, {line.number, column});

    auto row = quotedRow(rest);
    if (!row) return line.failureAt(rest, notAnEntry);
    rest.remove_prefix(row->size() + 2);
    while (!row->empty()) {
      CORNICE_NEED(grid.add(takeSymbol(*row), {line.number, ++column}));
    }
    return endRow(line);
  }

  Result<void> endRow(const Line& line) {
    grid.endRow();
    return grid.height() == 0 ? Result<void>{} : checkEvenRow(grid, grid.height() - 1, line);
  }

  static constexpr int mostDepth = 100;

  int entryDepth_ = 0;
  /// The brackets around the rows have closed.
  bool whole_ = false;
};

Result<void> readArray(Lines lines, const ReadOptions& options, DetailedReading& reading) {
  Line line = lines.take();
  const auto begin = isBareRow(line.text) ? 0 : arrayOn(line.text);
  if (!begin) return line.failure(expectedArray);
  ArrayReader reader;
  auto rest = reader.read(line, line.text.substr(*begin));
  const auto goesOn = [&](std::string_view next) {
    return reader.depth > 0 ||
           ((rest->empty() || isComment(*rest)) && (opens(next.front()) || isBareRow(next)));
  };
  while (rest && !lines.atEnd() && goesOn(lines.peek().text)) {
    line = lines.take();
    if (!isComment(line.text)) rest = reader.read(line, line.text);
  }
  if (!rest) return std::unexpected(rest.error());
  if (reader.depth > 0) {
    return lines.peek().failure(unclosedArray);
  }
  if (reader.grid.height() == 0) return line.failure(emptyArray);
  if (rest->find_first_not_of(";}) ") != npos) {
    addNote(reading, say(skippedAfterArray, line.number));
  }
  if (lines.peek().text == "}") lines.take();
  if (!lines.atEnd()) noteUnread(lines.peek(), reading);
  return interpret(reader.grid, guessLegend(reader.grid, options), options, reading);
}

}  // namespace

const Reader arrayReader{recognisesArray, readArray};

}  // namespace cornice
