#include <algorithm>
#include <string>

#include "formats/foreign/block.hpp"
#include "formats/foreign/entries.hpp"
#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/surroundings.hpp"

namespace cornice {
namespace {

constexpr std::string_view digitSymbols = "0123SsEeGgFfAaBb";
constexpr auto npos = std::string_view::npos;

bool isMadeOf(std::string_view text, std::string_view symbols) {
  return openingOf(text).find_first_not_of(symbols) == npos;
}

/// The first that the row has. With none, each character is an entry.
std::optional<char> separatorOf(std::string_view row) {
  for (const char separator : std::string_view(",;|\t ")) {
    if (openingOf(row).contains(separator)) return separator;
  }
  return std::nullopt;
}

int emptyCellsBefore(const Line& row, std::optional<char> separator) {
  if (separator == '\t') {
    return std::ranges::count(std::string_view(row.text.data() - row.indent, row.indent), '\t');
  }
  if (!separator || separator == ' ') return 0;
  const std::size_t entry = row.text.find_first_not_of(std::string{*separator, ' '});
  return std::ranges::count(row.text.substr(0, entry), *separator);
}

/// An empty cell becomes a space, but for the first `margin` and those at the end of the row.
Result<void> addRow(Sheet& sheet, const Line& row, std::optional<char> separator, int margin) {
  int empty = emptyCellsBefore(row, separator) - margin;
  bool begun = false;
  int column = row.indent + 1;
  for (std::string_view rest = row.text; !rest.empty();) {
    if (separator && (rest.front() == separator || isBlank(rest.front()))) {
      if (begun && rest.front() == separator && separator != ' ') ++empty;
      rest.remove_prefix(1);
      ++column;
      continue;
    }
    for (; empty > 0; --empty) {
      if (auto added = sheet.add(' ', {row.number, column - 1}); !added) return added;
    }
    begun = true;
    empty = -1;
    const std::string_view entry = rest;
    const auto symbol = separator ? takeEntry(rest) : takeSymbol(rest);
    if (!symbol || std::u32string_view(U",;|").contains(*symbol)) {
      return row.failureAt(entry, notAnEntry);
    }
    if (auto added = sheet.add(*symbol, {row.number, column}); !added) return added;
    column += Line{entry}.columnOf(rest) - 1;
  }
  sheet.endRow();
  return {};
}

/// Whether the row's first entries are these symbols, one each.
bool opensWith(std::string_view row, std::string_view symbols) {
  for (const char symbol : symbols) {
    row.remove_prefix(std::min(openingOf(row).find_first_not_of(",;|\t "), row.size()));
    if (row.empty() || takeEntry(row) != symbol) return false;
  }
  return true;
}

/// Column labels go on past the symbols that a row could hold.
bool isColumnLabels(std::string_view row) {
  return opensWith(row, "01234") || opensWith(row, "1234") || opensWith(row, "ABC") ||
         opensWith(row, "abc");
}

/// Removes the first column if it counts the rows, from 0 or from 1.
void dropRowLabels(std::vector<Line>& rows, char separator) {
  const int first = rows.front().text.starts_with('0') ? 0 : 1;
  std::vector<Line> bare = rows;
  for (int y = 0; y < std::ssize(bare); ++y) {
    const std::string label = words(first + y);
    if (!bare[y].text.starts_with(label + separator)) return;
    bare[y].text.remove_prefix(label.size());
    bare[y].indent += label.size();
  }
  rows = std::move(bare);
}

/// Judge input also opens with one number or two, but never with a size of only 0 and 1, and no
/// line that follows its count is one word.
bool recognisesMatrix(Lines lines) {
  const Line first = lines.peek();
  const std::optional<char> separator = separatorOf(first.text);
  if (!separator) {
    if (first.text.size() < 2 || !isMadeOf(first.text, digitSymbols)) return false;
    lines.take();
    const std::string_view second = lines.peek().text;
    return second.size() >= std::min<std::size_t>(first.text.size(), 3) &&
           isMadeOf(second, digitSymbols) && first.text.find_first_of("01") != npos;
  }
  if (isColumnLabels(first.text)) return true;
  Sheet sheet;
  if (!addRow(sheet, first, separator, emptyCellsBefore(first, separator))) {
    return isRecord(first.text) && first.text.find_first_of("[{(") == npos;
  }
  if (sheet.width() < 2) return false;
  if (separator == ',' || separator == ';' || (separator == '\t' && sheet.width() > 2)) return true;
  const bool digits = std::ranges::all_of(sheet.symbols(), [](const Sheet::Symbol& symbol) {
    return symbol.code < 0x80 && digitSymbols.contains(static_cast<char>(symbol.code));
  });
  if (!digits || (!sheet.has('0') && !sheet.has('1'))) return false;
  if (sheet.width() > 2) return true;
  lines.take();
  return !sheet.has('2') && !sheet.has('3') && !lines.atEnd();
}

/// A spreadsheet may leave its open squares empty, but not if it has a symbol for them too.
Result<void> checkComplete(const Sheet& sheet, const std::vector<Line>& rows, bool hasCells) {
  if (hasCells && !sheet.has('0') && !sheet.has('.') && sheet.has(' ')) return {};
  for (const Sheet::Symbol& symbol : sheet.symbols()) {
    if (hasCells && symbol.code == ' ') return failureAt(symbol.first, "an entry is empty");
  }
  for (int y = 1; y < sheet.height(); ++y) {
    if (auto even = checkEvenRow(sheet, y, rows[y]); !even) return even;
  }
  return {};
}

Result<void> readMatrix(Lines lines, const ReadOptions& options, Reading& reading) {
  const bool labelled = isColumnLabels(lines.peek().text);
  if (labelled) {
    reading.notes.push_back(words("Took line ", lines.take().number, " for column labels."));
  }
  auto rows = takeBlock(lines, reading);
  if (!rows) return std::unexpected(rows.error());
  while (rows->size() > 1 && isEmptyRecord(rows->back().text)) rows->pop_back();
  const std::optional<char> separator = separatorOf(rows->front().text);
  if (separator == '|') {
    // The rule under a Markdown table's first row.
    std::erase_if(*rows, [&](const Line& row) {
      return row.text.contains("--") && isMadeOf(row.text, "|-: ");
    });
  }
  if (rows->empty()) return lines.peek().failureAt(lines.peek().text, notAnEntry);
  if (labelled && separator) dropRowLabels(*rows, *separator);

  int margin = emptyCellsBefore(rows->front(), separator);
  for (const Line& row : *rows) margin = std::min(margin, emptyCellsBefore(row, separator));
  Sheet sheet;
  for (const Line& row : *rows) {
    const int above = sheet.height();
    if (auto added = addRow(sheet, row, separator, margin); !added) return added;
    if (sheet.height() == above) return row.failureAt(row.text, "the row is empty");
  }
  if (!labelled && sheet.width() < 5 && opensWith(rows->front().text, "012")) {
    reading.notes.push_back(words("Took line ", rows->front().number,
                                  " for a row: delete it if it numbers the columns."));
  }
  const bool hasCells = separator && separator != ' ';
  if (auto complete = checkComplete(sheet, *rows, hasCells); !complete) return complete;
  return interpret(sheet, guessLegend(sheet, options), options, reading);
}

}  // namespace

const Reader matrixReader{recognisesMatrix, readMatrix};

}  // namespace cornice
