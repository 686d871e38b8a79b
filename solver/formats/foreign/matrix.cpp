#include <algorithm>
#include <string>

#include "formats/foreign/block.hpp"
#include "formats/foreign/entries.hpp"
#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/judge/input.hpp"
#include "formats/notes.hpp"
#include "formats/scanning/lines.hpp"
#include "formats/scanning/trimmer.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(emptyEntry, "empty-entry", "an entry is empty");
CORNICE_PHRASE(tookColumnLabels, "took-column-labels", "Took line {line} for column labels.");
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

/// The tabs at the ends of a row are not in its text, and one full cell leaves no others.
std::optional<char> separatorOf(const Line& row) {
  const bool tabs = trailing(row.before, isBlank).contains('\t') || row.after.starts_with('\t');
  return tabs && characterCount(openingOf(row.text)) == 1 ? '\t' : separatorOf(row.text);
}

/// Takes the empty rows of a spreadsheet, such as `,,,`, and counts them.
int takeEmptyRecords(Lines& lines) {
  int count = 0;
  for (; count <= mostTitleLines && !lines.atEnd() && isEmptyRecord(lines.peek().text); ++count) {
    lines.take();
  }
  return count;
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

int separatorsOf(const Line& row, char separator) {
  return std::ranges::count(trailing(row.before, isBlank), separator) +
         std::ranges::count(openingOf(row.text), separator) +
         std::ranges::count(leading(row.after, isBlank), separator);
}

/// With tabs between its cells, an empty row is a blank line. Counts those in some white space.
int emptyRowsIn(std::string_view space, char separator) {
  int count = 0;
  while (separator == '\t' && !space.empty() && count <= maxBoardSide) {
    takeLeading(space, isLineEnd);
    count += static_cast<int>(takeLeading(space, isBlank).contains('\t'));
  }
  return count;
}

/// An empty cell becomes a space, but for the first `margin` and those at the end of the row. An
/// empty row keeps one.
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
  if (!begun) {
    CORNICE_NEED(grid.add(' ', {row.number, 1}));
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
    if (bare[y].text != label && !bare[y].text.starts_with(label + separator)) return false;
    bare[y].text.remove_prefix(label.size());
    bare[y].indent += label.size();
  }
  rows = std::move(bare);
  return true;
}

/// Judge input also opens with one number or two, but never with a size of only 0 and 1, and no
/// line that follows its count is one word.
bool recognisesMatrix(Lines lines) {
  if (flowsAsCurling(lines) || flowsAsMaze(lines) || arrayReader.recognises(lines)) return false;
  const Line first = lines.take();
  const std::optional<char> separator = separatorOf(first);
  if (!separator) {
    if (first.text.size() < 2 || !isMadeOf(first.text, digitSymbols)) return false;
    const std::string_view second = lines.peek().text;
    return second.size() >= std::min<std::size_t>(first.text.size(), 3) &&
           isMadeOf(second, digitSymbols) && first.text.find_first_of("01") != npos;
  }
  if (isColumnLabels(first.text)) return true;
  SymbolGrid grid;
  if (!addRow(grid, first, separator, emptyCellsBefore(first, separator))) {
    return isRecord(first.text) && first.text.find_first_of("[{(") == npos;
  }
  const Line second = lines.take();
  // A spreadsheet may have one full cell in its first row. So may judge input that was pasted
  // there.
  if (hasCells(separator) && separator != '|' && !isJudgeHeader(first) && !isJudgeHeader(second) &&
      separatorsOf(first, *separator) > 1 && separatorsOf(second, *separator) > 1) {
    return true;
  }
  if (grid.width() < 2) return false;
  if (separator == ',' || separator == ';' || (separator == '\t' && grid.width() > 2)) return true;
  const bool digits = std::ranges::all_of(grid.symbols(), [](const SymbolGrid::Symbol& symbol) {
    return symbol.code < 0x80 && digitSymbols.contains(static_cast<char>(symbol.code));
  });
  if (!digits || (!grid.has('0') && !grid.has('1'))) return false;
  if (grid.width() > 2) return true;
  return !grid.has('2') && !grid.has('3') && !second.text.empty();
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
    if (isEmptyRecord(rows[y].text)) continue;
    width = std::max<int>(width, grid.rows()[y].size() + emptyCellsAfter(rows[y], separator));
  }
  return width;
}

Result<void> readMatrix(Lines lines, const ReadOptions& options, DetailedReading& reading) {
  int recordsAbove = takeEmptyRecords(lines);
  const bool labelled = isColumnLabels(lines.peek().text);
  if (labelled) {
    recordsAbove = 0;
    addNote(reading, say(tookColumnLabels, lines.take().number));
  }
  CORNICE_TRY(rows, takeBlock(lines, reading));
  const Line top = rows.front();
  const Line bottom = rows.back();
  int recordsBelow = 0;
  for (; rows.size() > 1 && isEmptyRecord(rows.back().text); ++recordsBelow) rows.pop_back();
  const std::optional<char> separator = separatorOf(top);
  if (separator == '|') {
    // The rule under a Markdown table's first row.
    std::erase_if(rows, [&](const Line& row) {
      return row.text.contains("--") && isMadeOf(row.text, "|-: ");
    });
  }
  if (rows.empty()) return lines.peek().failure(notAnEntry);
  const bool numbered = labelled && separator && dropRowLabels(rows, *separator);

  int margin = emptyCellsBefore(rows.front(), separator);
  for (const Line& row : rows) {
    if (!isEmptyRecord(row.text)) margin = std::min(margin, emptyCellsBefore(row, separator));
  }
  SymbolGrid grid;
  for (const Line& row : rows) {
    CORNICE_NEED(addRow(grid, row, separator, margin));
  }
  if (!labelled && grid.width() < 5 && opensWith(rows.front().text, "012")) {
    addNote(reading, say(tookLabelsForRow, rows.front().number));
  }
  CORNICE_NEED(checkComplete(grid, rows, separator));
  Legend legend = guessLegend(grid, options);
  if (hasCells(separator)) {
    // A Markdown table has a bar at each end, and a row's label leaves its separator behind.
    const int bar = static_cast<int>(separator == '|');
    const auto kept = [&](int count, const Phrase<0>& leftOut) {
      if (count <= 0) return 0;
      reading.emptyEdges = true;
      if (!options.keepEmpty) addNote(reading, say(leftOut));
      return options.keepEmpty ? count : 0;
    };
    const std::string_view above = top.before.substr(0, top.before.size() - top.indent);
    const std::string_view below = bottom.after.substr(leading(bottom.after, isBlank).size());
    legend.before.y = kept(recordsAbove + emptyRowsIn(above, *separator), emptyCellsAbove);
    legend.before.x = kept(margin - bar - static_cast<int>(numbered), emptyCellsLeft);
    legend.after.x =
        kept(widthInCells(grid, rows, *separator) - grid.width() - bar, emptyCellsRight);
    legend.after.y = kept(recordsBelow + emptyRowsIn(below, *separator), emptyCellsBelow);
  }
  return interpret(grid, legend, options, reading);
}

}  // namespace

const Reader matrixReader{recognisesMatrix, readMatrix};

}  // namespace cornice
