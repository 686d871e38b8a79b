#include <algorithm>

#include "formats/foreign/block.hpp"
#include "formats/foreign/entries.hpp"
#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"

namespace cornice {
namespace {

constexpr auto npos = std::string_view::npos;

bool opens(char byte) { return byte == '[' || byte == '{' || byte == '('; }
bool closes(char byte) { return byte == ']' || byte == '}' || byte == ')'; }
bool isComment(std::string_view text) { return text.starts_with("//") || text.starts_with('#'); }

/// Where the array begins on a line such as `int maze[2][3] = {{0, 1, 0},`.
std::optional<std::size_t> arrayOn(std::string_view line) {
  const std::string_view text = openingOf(line);
  const std::size_t equals = text.find('=');
  const bool named = equals != npos || text.contains("\":") || text.contains("array(");
  if (isComment(text) || (!named && !opens(text.front()))) return std::nullopt;
  for (std::size_t at = equals == npos ? 0 : equals; at < text.size(); ++at) {
    if (!opens(text[at])) continue;
    std::string_view rest =
        text.substr(std::min(text.find_first_not_of("[{( \t", at), text.size()));
    if (rest.empty() || isComment(rest)) return at;
    const bool likely = std::string_view("0123\"'").contains(rest.front());
    if (likely && takeEntry(rest)) return at;
  }
  return std::nullopt;
}

bool recognisesArray(Lines lines) {
  if (!arrayOn(lines.peek().text)) return false;
  // A JSON object has the array as one of its fields.
  return lines.take().text != "{" || !lines.peek().text.starts_with('"');
}

class ArrayReader {
 public:
  Sheet sheet;
  int depth = 0;

  /// Gives what is left of the line once the array has closed.
  Result<std::string_view> read(const Line& line, std::string_view rest) {
    int column = line.columnOf(rest);
    while (!rest.empty() && !isComment(rest)) {
      // Rows may also follow each other with no brackets around them all.
      if (depth == 0 && !opens(rest.front()) && rest.front() != ',' && !isBlank(rest.front()))
        break;
      const std::string_view before = rest;
      if (auto taken = takeToken(line, rest, column); !taken) return std::unexpected(taken.error());
      column += Line{before}.columnOf(rest) - 1;
    }
    // A flat array has a row a line.
    if (depth == 1 && !nested_) return endEvenRow(sheet, line).transform([&] { return rest; });
    return rest;
  }

 private:
  Result<void> takeToken(const Line& line, std::string_view& rest, int column) {
    const char byte = rest.front();
    if (rest.starts_with("/*") && rest.contains("*/")) {
      rest.remove_prefix(rest.find("*/") + 2);
      return {};
    }
    if (opens(byte) || closes(byte) || byte == ';' || byte == ',' || isBlank(byte)) {
      rest.remove_prefix(1);
      if (opens(byte)) nested_ |= ++depth > 1;
      if (closes(byte)) --depth;
      return closes(byte) || byte == ';' ? endEvenRow(sheet, line) : Result<void>{};
    }
    const auto symbol = takeEntry(rest);
    if (!symbol) return line.failureAt(rest, notAnEntry);
    return sheet.add(*symbol, {line.number, column});
  }

  bool nested_ = false;
};

Result<void> readArray(Lines lines, const ReadOptions& options, Reading& reading) {
  const Line first = lines.peek();
  const auto begin = arrayOn(first.text);
  if (!begin) return first.failureAt(first.text, "expected an array, as in [[0, 1], [0, 0]]");
  ArrayReader reader;
  Line line = lines.take();
  auto rest = reader.read(line, line.text.substr(*begin));
  const auto goesOn = [&] {
    return reader.depth > 0 || (rest->empty() && opens(lines.peek().text[0]));
  };
  while (rest && !lines.atEnd() && goesOn()) {
    line = lines.take();
    rest = reader.read(line, line.text);
  }
  if (!rest) return std::unexpected(rest.error());
  if (reader.depth > 0) {
    return lines.peek().failureAt(lines.peek().text,
                                  "the input ends before the array's last bracket");
  }
  if (rest->find_first_not_of(";}) ") != npos) {
    reading.notes.push_back(words("Skipped the text after the array on line ", line.number, "."));
  }
  if (lines.peek().text == "}") lines.take();
  if (!lines.atEnd()) noteUnread(lines.peek(), reading);
  return interpret(reader.sheet, guessLegend(reader.sheet, options), options, reading);
}

}  // namespace

const Reader arrayReader{recognisesArray, readArray};

}  // namespace cornice
