#include <algorithm>

#include "formats/foreign/block.hpp"
#include "formats/foreign/entries.hpp"
#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/surroundings.hpp"

namespace cornice {
namespace {

constexpr std::string_view separators = ",;|\t ";
constexpr std::string_view digitSymbols = "0123SsEeGgFfAaBb";
constexpr auto npos = std::string_view::npos;

bool isMadeOf(std::string_view text, std::string_view symbols) {
  return openingOf(text).find_first_not_of(symbols) == npos;
}

/// The first that the row has. With none, each character is an entry.
std::optional<char> separatorOf(std::string_view row) {
  for (const char separator : separators) {
    if (row.contains(separator)) return separator;
  }
  return std::nullopt;
}

/// Gives the number of empty cells before the first entry.
Result<int> addRow(Sheet& sheet, const Line& row, std::optional<char> separator) {
  std::optional<int> leading;
  int passed = 0;
  int column = row.indent + 1;
  for (std::string_view rest = row.text; !rest.empty();) {
    if (separator && (rest.front() == separator || isBlank(rest.front()))) {
      if (rest.front() == separator && separator != ' ') ++passed;
      rest.remove_prefix(1);
      ++column;
      continue;
    }
    if (leading && passed > 1) return row.failureAt(rest, "the entry before this one is empty");
    if (!leading) leading = passed;
    passed = 0;
    const std::string_view entry = rest;
    const auto symbol = separator ? takeEntry(rest) : takeSymbol(rest);
    if (!symbol ||
        (*symbol < 0x80 && separators.substr(0, 3).contains(static_cast<char>(*symbol)))) {
      return row.failureAt(entry, notAnEntry);
    }
    if (auto added = sheet.add(*symbol, {row.number, column}); !added) {
      return std::unexpected(added.error());
    }
    column += Line{entry}.columnOf(rest) - 1;
  }
  return endEvenRow(sheet, row).transform([&] { return leading.value_or(0); });
}

/// Judge input also opens with one number or two, but never with a size of only 0 and 1, and no
/// line that follows its count is one word.
bool recognisesMatrix(Lines lines) {
  const Line first = lines.peek();
  const std::optional<char> separator = separatorOf(openingOf(first.text));
  if (!separator) {
    if (first.text.size() < 2 || !isMadeOf(first.text, digitSymbols)) return false;
    lines.take();
    const std::string_view second = lines.peek().text;
    return second.size() >= std::min<std::size_t>(first.text.size(), 3) &&
           isMadeOf(second, digitSymbols) && first.text.find_first_of("01") != npos;
  }
  Sheet sheet;
  if (!addRow(sheet, first, separator) || sheet.width() < 2) return false;
  if (separator != ' ' && separator != '|' && !(separator == '\t' && sheet.width() == 2))
    return true;
  const bool digits = std::ranges::all_of(sheet.symbols(), [](const Sheet::Symbol& symbol) {
    return symbol.code < 0x80 && digitSymbols.contains(static_cast<char>(symbol.code));
  });
  if (!digits || (!sheet.has('0') && !sheet.has('1'))) return false;
  if (sheet.width() > 2) return true;
  lines.take();
  return !sheet.has('2') && !sheet.has('3') && !lines.atEnd();
}

Result<void> readMatrix(Lines lines, const ReadOptions& options, Reading& reading) {
  const auto rows = takeBlock(lines, reading);
  if (!rows) return std::unexpected(rows.error());
  const std::optional<char> separator = separatorOf(openingOf(rows->front().text));
  Sheet sheet;
  std::optional<int> margin;
  const Line* empty = nullptr;
  for (const Line& row : *rows) {
    if (isEmptyRecord(row.text)) {
      empty = &row;
      continue;
    }
    const auto leading = addRow(sheet, row, separator);
    if (!leading) return std::unexpected(leading.error());
    if (empty) return empty->failureAt(empty->text, "the row is empty");
    if (margin && margin != *leading) return row.failureAt(row.text, "the row has an empty entry");
    margin = *leading;
  }
  return interpret(sheet, guessLegend(sheet, options), options, reading);
}

}  // namespace

const Reader matrixReader{recognisesMatrix, readMatrix};

}  // namespace cornice
