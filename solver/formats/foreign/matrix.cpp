#include <algorithm>
#include <string>

#include "formats/foreign/block.hpp"
#include "formats/foreign/entries.hpp"
#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/lines.hpp"
#include "formats/notes.hpp"
#include "formats/surroundings.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(emptyEntry, "empty-entry", "an entry is empty");
CORNICE_PHRASE(tookColumnLabels, "took-column-labels", "Took line {line} for column labels.");
CORNICE_PHRASE(emptyRow, "empty-row", "the row is empty");
CORNICE_PHRASE(tookLabelsForRow, "took-labels-for-row",
               "Took line {line} for a row: delete it if it numbers the columns.");
CORNICE_PHRASE(emptyCellsAbove, "empty-cells-above",
               "Left out the empty cells above the board: fill them in if they belong to it.");
CORNICE_PHRASE(
    emptyCellsLeft, "empty-cells-left",
    "Left out the empty cells to the left of the board: fill them in if they belong to it.");
CORNICE_PHRASE(
    emptyCellsRight, "empty-cells-right",
    "Left out the empty cells to the right of the board: fill them in if they belong to it.");
CORNICE_PHRASE(emptyCellsBelow, "empty-cells-below",
               "Left out the empty cells below the board: fill them in if they belong to it.");

constexpr std::string_view digitSymbols = "0123SsEeGgFfAaBb";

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

/// Spaces only keep entries apart, so a row of them has no empty cells.
bool hasCells(std::optional<char> separator) { return separator && separator != ' '; }

auto isPadding(char separator) {
  return [separator](char byte) { return byte == separator || isBlank(byte); };
}

int emptyCellsBefore(const Line& row, std::optional<char> separator) {
  if (!hasCells(separator)) return 0;
  return std::ranges::count(trailing(row.before, isBlank), *separator) +
         std::ranges::count(leading(row.text, isPadding(*separator)), *separator);
}

int emptyCellsAfter(const Line& row, char separator) {
  return std::ranges::count(trailing(row.text, isPadding(separator)), separator) +
         std::ranges::count(leading(row.after, isBlank), separator);
}

/// With tabs between its cells, an empty row is a blank line.
bool hasEmptyRowAbove(const Line& row, char separator) {
  return separator == '\t' && row.before.substr(0, row.before.size() - row.indent).contains('\t');
}

bool hasEmptyRowBelow(const Line& row, char separator) {
  return separator == '\t' && row.after.substr(leading(row.after, isBlank).size()).contains('\t');
}

/// An empty cell becomes a space, but for the first `margin` and those at the end of the row.
Result<void> addRow(SymbolGrid& grid, const Line& row, std::optional<char> separator, int margin) {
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
      CORNICE_NEED(grid.add(' ', {row.number, column - 1}));
    }
    begun = true;
    empty = -1;
    const std::string_view entry = rest;
    const auto symbol = separator ? takeEntry(rest) : takeSymbol(rest);
    if (!symbol || std::u32string_view(U",;|").contains(*symbol)) {
      return row.failureAt(entry, notAnEntry);
    }
    CORNICE_NEED(grid.add(*symbol, {row.number, column}));
    column += characterCount(entry.substr(0, entry.size() - rest.size()));
  }
  grid.endRow();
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
bool dropRowLabels(std::vector<Line>& rows, char separator) {
  const int first = rows.front().text.starts_with('0') ? 0 : 1;
  std::vector<Line> bare = rows;
  for (int y = 0; y < std::ssize(bare); ++y) {
    const std::string label = words(first + y);
    if (!bare[y].text.starts_with(label + separator)) return false;
    bare[y].text.remove_prefix(label.size());
    bare[y].indent += label.size();
  }
  rows = std::move(bare);
  return true;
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
  SymbolGrid grid;
  if (!addRow(grid, first, separator, emptyCellsBefore(first, separator))) {
    return isRecord(first.text) && first.text.find_first_of("[{(") == npos;
  }
  if (grid.width() < 2) return false;
  if (separator == ',' || separator == ';' || (separator == '\t' && grid.width() > 2)) return true;
  const bool digits = std::ranges::all_of(grid.symbols(), [](const SymbolGrid::Symbol& symbol) {
    return symbol.code < 0x80 && digitSymbols.contains(static_cast<char>(symbol.code));
  });
  if (!digits || (!grid.has('0') && !grid.has('1'))) return false;
  if (grid.width() > 2) return true;
  lines.take();
  return !grid.has('2') && !grid.has('3') && !lines.atEnd();
}

/// A spreadsheet may leave its open squares empty, but not if it has a symbol for them too.
Result<void> checkComplete(const SymbolGrid& grid, const std::vector<Line>& rows,
                           std::optional<char> separator) {
  if (hasCells(separator) && !grid.has('0') && !grid.has('.') && grid.has(' ')) return {};
  for (const SymbolGrid::Symbol& symbol : grid.symbols()) {
    if (hasCells(separator) && symbol.code == ' ') return failureAt(symbol.first, say(emptyEntry));
  }
  for (int y = 1; y < grid.height(); ++y) {
    CORNICE_NEED(checkEvenRow(grid, y, rows[y]));
  }
  return {};
}

/// The grid's width with the empty cells that end its rows.
int widthInCells(const SymbolGrid& grid, const std::vector<Line>& rows, char separator) {
  int width = 0;
  for (int y = 0; y < grid.height(); ++y) {
    width = std::max<int>(width, grid.rows()[y].size() + emptyCellsAfter(rows[y], separator));
  }
  return width;
}

Result<void> readMatrix(Lines lines, const ReadOptions& options, Reading& reading) {
  const bool labelled = isColumnLabels(lines.peek().text);
  if (labelled) {
    addNote(reading, say(tookColumnLabels, lines.take().number));
  }
  CORNICE_TRY(rows, takeBlock(lines, reading));
  const Line top = rows.front();
  const Line bottom = rows.back();
  while (rows.size() > 1 && isEmptyRecord(rows.back().text)) rows.pop_back();
  const std::optional<char> separator = separatorOf(rows.front().text);
  if (separator == '|') {
    // The rule under a Markdown table's first row.
    std::erase_if(rows, [&](const Line& row) {
      return row.text.contains("--") && isMadeOf(row.text, "|-: ");
    });
  }
  if (rows.empty()) return lines.peek().failure(notAnEntry);
  const bool numbered = labelled && separator && dropRowLabels(rows, *separator);

  int margin = emptyCellsBefore(rows.front(), separator);
  for (const Line& row : rows) margin = std::min(margin, emptyCellsBefore(row, separator));
  SymbolGrid grid;
  for (const Line& row : rows) {
    const int above = grid.height();
    CORNICE_NEED(addRow(grid, row, separator, margin));
    if (grid.height() == above) return row.failure(emptyRow);
  }
  if (!labelled && grid.width() < 5 && opensWith(rows.front().text, "012")) {
    addNote(reading, say(tookLabelsForRow, rows.front().number));
  }
  CORNICE_NEED(checkComplete(grid, rows, separator));
  if (hasCells(separator)) {
    // A Markdown table has a bar at each end, and a row's label leaves its separator behind.
    const int bar = static_cast<int>(separator == '|');
    const auto noteIf = [&](bool leftOut, const Phrase<0>& note) {
      if (leftOut) addNote(reading, say(note));
    };
    noteIf(hasEmptyRowAbove(top, *separator), emptyCellsAbove);
    noteIf(margin > bar + static_cast<int>(numbered), emptyCellsLeft);
    noteIf(widthInCells(grid, rows, *separator) > grid.width() + bar, emptyCellsRight);
    noteIf(rows.back().number < bottom.number || hasEmptyRowBelow(bottom, *separator),
           emptyCellsBelow);
  }
  return interpret(grid, guessLegend(grid, options), options, reading);
}

}  // namespace

const Reader matrixReader{recognisesMatrix, readMatrix};

}  // namespace cornice
