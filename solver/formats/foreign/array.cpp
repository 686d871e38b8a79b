#include "formats/foreign/array.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <utility>

#include "formats/foreign/context.hpp"
#include "formats/foreign/entries.hpp"
#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/notes.hpp"
#include "formats/scanning/trimmer.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(deepBrackets, "deep-brackets", "the brackets are nested too deeply");
CORNICE_PHRASE(secondGrid, "second-grid", "a second grid: keep one");
CORNICE_PHRASE(expectedArray, "expected-array", "expected an array, as in [[0, 1], [0, 0]]");
CORNICE_PHRASE(unclosedArray, "unclosed-array", "the input ends before the array's last bracket");
CORNICE_PHRASE(tookListWidth, "took-list-width",
               "Took the list for {height} {height|row|rows} of {width}.");

constexpr auto isBetween = oneOf<',', ' ', '\t'>;
constexpr auto opens = oneOf<'[', '{', '('>;
constexpr auto closes = oneOf<']', '}', ')'>;
constexpr int mostDepth = 100;
/// Fewer are a square or a size, and no board.
constexpr int fewestEntries = 3;
/// A shorter list is not taken for a square just because its length is one.
constexpr int smallestSquareList = 9;
/// Before the bracket of a row, as in `maze.append(`.
constexpr std::size_t longestPrefix = 60;

bool isComment(std::string_view text) { return text.starts_with("//") || text.starts_with('#'); }

/// The inside of the string that `text` opens with, if it could be a whole row, as in `"#S.#"`.
std::optional<std::string_view> quotedRow(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  const std::size_t end = text.find(text.front(), 1);
  if (end == npos || end < 3 || text.substr(end + 1).starts_with(':')) return std::nullopt;
  const std::string_view row = text.substr(1, end - 1);
  return isProse(row) || row.contains(',') ? std::nullopt : std::optional(row);
}

/// Where an array may begin: at a bracket that is no index, or at a row that ends its line.
std::size_t nextOpening(std::string_view line, std::size_t at) {
  while ((at = line.find_first_of("[{(\"'", at)) != npos) {
    const bool index =
        at > 0 && line[at] == '[' && !std::string_view(" \t=:(,[{").contains(line[at - 1]);
    if (opens(line[at]) && !index) return at;
    const auto row = index ? std::nullopt : quotedRow(line.substr(at));
    if (row && (at == 0 || line[at - 1] != ',') &&
        openingOf(line.substr(at + row->size() + 2)).find_first_not_of(",;+ ") == npos)
      return at;
    at += row ? row->size() + 2 : 1;
  }
  return npos;
}

/// Whether they differ only in digits and blanks, as `a[9] = ` and `a[10] = ` do.
bool samePrefix(std::string_view a, std::string_view b) {
  const auto bare = [](std::string_view prefix) {
    std::string text(prefix);
    std::erase_if(text, [](char byte) { return byte == ' ' || (byte >= '0' && byte <= '9'); });
    return text;
  };
  return std::max(a.size(), b.size()) <= longestPrefix && bare(a) == bare(b);
}

/// Walks one array. With no grid to fill, it only measures it.
class ArrayWalk {
 public:
  /// It ends on `line`, before `rest`. `lines` has those below.
  Lines lines;
  Line line;
  std::string_view rest;
  int entries = 0;
  /// Those that a bracket, a quote or a semicolon ended.
  int rows = 0;
  /// Its entries stand in one list, with no brackets or quotes around a row.
  bool flat = true;

  /// With a `width`, the array is a flat list, and is cut into rows of so many.
  ArrayWalk(const Lines& below, const Line& first, std::size_t at, SymbolGrid* grid = nullptr,
            int width = 0)
      : lines(below),
        line(first),
        rest(first.text.substr(at)),
        prefix_(first.text.substr(0, at)),
        grid_(grid),
        width_(width) {}

  Result<void> run() {
    for (;;) {
      CORNICE_NEED(takeLine());
      const std::string_view next = lines.peek().text;
      if (depth_ > 0 && next.empty()) return lines.peek().failure(unclosedArray);
      // Rows may also follow each other with no brackets around them all.
      const std::size_t at = depth_ > 0 ? 0 : nextOpening(next.substr(0, mostRowBytes), 0);
      if (depth_ == 0 &&
          (whole_ || at == npos || (at > 0 && !samePrefix(prefix_, next.substr(0, at)))))
        return {};
      if (depth_ == 0) rowsBefore_ = rows;
      line = lines.take();
      rest = line.text.substr(at);
    }
  }

 private:
  static constexpr std::size_t mostRowBytes = 1 << 18;

  Result<void> takeLine() {
    column_ = grid_ != nullptr ? line.columnOf(rest) : 0;
    for (bool first = true; !rest.empty() && !isComment(rest); first = false) {
      if (depth_ == 0 && !first && (whole_ || !(opens(rest[0]) || isBetween(rest[0])))) break;
      const std::string_view before = rest;
      CORNICE_NEED(takeToken());
      column_ += characterCount(before.substr(0, before.size() - rest.size()));
    }
    // A flat list of no stated shape has a row a line.
    return lists_ == 1 && width_ == 0 ? endRow() : Result<void>{};
  }

  Result<void> takeToken() {
    if (rest.starts_with("list(")) rest.remove_prefix(4);
    if (rest.starts_with("/*")) {
      const std::size_t end = rest.find("*/");
      rest.remove_prefix(end == npos ? rest.size() : end + 2);
      return {};
    }
    if (!takeLeading(rest, isBetween).empty()) return {};
    const char byte = rest.front();
    if (whole_) {
      // What follows the array inside a call, such as `dtype=int`, is no part of it.
      if (rest.starts_with("[[") || rest.starts_with("{{")) return line.failureAt(rest, secondGrid);
      depth_ = 0;
      return {};
    }
    if (opens(byte) || closes(byte) || byte == ';') return takeBracket(byte);
    entryDepth_ = depth_;
    const auto row = quotedRow(rest);
    flat &= !row && lists_ < 2;
    const bool alone = row && inRow_ == 0 && !rest.substr(row->size() + 2).starts_with(',');
    if (row && (lists_ < 2 || alone)) return takeRow(*row);
    const std::string_view before = rest;
    const auto symbol = takeEntry(rest);
    const bool quoted = byte == '"' || byte == '\'';
    if (!symbol || (!quoted && symbol->find_first_of("[{(=:\"") != npos)) {
      rest = before;
      return line.failureAt(rest, notAnEntry);
    }
    return add(*symbol, column_);
  }

  Result<void> takeBracket(char byte) {
    rest.remove_prefix(1);
    const int deeper = int{opens(byte)} - int{closes(byte)};
    depth_ += deeper;
    if (byte != '(' && byte != ')') lists_ += deeper;
    if (depth_ > mostDepth) return line.failure(deepBrackets);
    if (opens(byte)) return {};
    rows += int{inRow_ > 0};
    whole_ = closes(byte) && depth_ < entryDepth_ && rows > rowsBefore_ + 1 &&
             (depth_ == entryDepth_ - 2 || (lists_ == 0 && byte != ')'));
    return endRow();
  }

  Result<void> takeRow(std::string_view row) {
    rest.remove_prefix(row.size() + 2);
    if (row.ends_with("\\n")) row.remove_suffix(2);
    for (int column = column_; !row.empty();) {
      const std::string_view before = row;
      takeSymbol(row);
      CORNICE_NEED(add(before.substr(0, before.size() - row.size()), ++column));
    }
    ++rows;
    return endRow();
  }

  Result<void> add(std::string_view symbol, int column) {
    ++entries;
    ++inRow_;
    if (grid_ != nullptr) CORNICE_NEED(grid_->add(symbol, {line.number, column}));
    return inRow_ == width_ ? endRow() : Result<void>{};
  }

  Result<void> endRow() {
    if (std::exchange(inRow_, 0) == 0 || grid_ == nullptr) return {};
    grid_->endRow();
    return checkEvenRow(*grid_, grid_->height() - 1, line);
  }

  std::string_view prefix_;
  SymbolGrid* grid_;
  int width_;
  int column_ = 0;
  int depth_ = 0;
  /// The open brackets that are not round.
  int lists_ = 0;
  int entryDepth_ = 0;
  int inRow_ = 0;
  /// Those of the statements above this one.
  int rowsBefore_ = 0;
  /// The brackets around the rows have closed.
  bool whole_ = false;
};

struct Array {
  Lines below;
  Line line;
  std::size_t at;
  ArrayWalk measured;
  bool sound;
};

/// A walk that fails is taken up again where it stopped, so each byte is walked once.
std::optional<Array> largestArray(Lines lines) {
  std::optional<Array> best;
  while (!lines.atEnd()) {
    Line line = lines.take();
    for (std::size_t at = 0; !isComment(line.text) && (at = nextOpening(line.text, at)) != npos;) {
      ArrayWalk walk(lines, line, at);
      const Result<void> done = walk.run();
      const bool counts = walk.entries >= (walk.flat ? fewestEntries : 2) ||
                          (!done && done.error().code == deepBrackets.code);
      if (counts && (!best || walk.entries > best->measured.entries)) {
        best.emplace(lines, line, at, walk, done.has_value());
      }
      at = std::max<std::size_t>(walk.rest.data() - walk.line.text.data(),
                                 walk.line.number == line.number ? at + 1 : 0);
      lines = walk.lines;
      line = walk.line;
    }
  }
  return best;
}

/// 0 where its own lines or brackets make the rows.
int widthOf(const Array& array, const Context& context) {
  const ArrayWalk& walk = array.measured;
  if (!array.sound || !walk.flat || walk.rows > 1) return 0;
  if (const auto stated = widthOfList(context, walk.entries)) return *stated;
  const auto side = static_cast<int>(std::lround(std::sqrt(walk.entries)));
  const bool square = side * side == walk.entries && walk.entries >= smallestSquareList;
  const int lines = walk.line.number - array.line.number + 1;
  return square && (lines <= 3 || lines >= walk.entries) ? side : 0;
}

Result<void> readArray(Lines lines, const ReadOptions& options, DetailedReading& reading) {
  const Line first = lines.peek();
  const std::optional<Array> array = largestArray(lines);
  if (!array) return first.failure(expectedArray);
  const ArrayWalk& measured = array->measured;
  const std::string_view before(std::to_address(first.text.begin()), &array->line.text[array->at]);
  const std::string_view after(std::to_address(measured.rest.begin()),
                               std::to_address(lines.remainder().end()));
  addWords(reading.context, before, after);
  reading.context.besideLine =
      measured.rest.find_first_not_of(";,})] ") == npos ? 0 : measured.line.number;

  SymbolGrid grid;
  const int width = widthOf(*array, reading.context);
  CORNICE_NEED(ArrayWalk(array->below, array->line, array->at, &grid, width).run());
  if (width > 0) addNote(reading, say(tookListWidth, grid.height(), width));
  return interpret(grid, guessLegend(grid, options), options, reading);
}

}  // namespace

std::optional<FoundBlock> findArray(const Lines& lines) {
  const std::optional<Array> array = largestArray(lines);
  if (!array) return std::nullopt;
  const char* const begin = array->line.text.data() + array->at;
  const ArrayWalk& walk = array->measured;
  // One short row is more likely a call or a remark.
  const bool brief = walk.entries < smallestSquareList && walk.line.number == array->line.number;
  const bool slight = walk.rows < 2 && (brief || *begin == '(');
  const auto length = static_cast<int>(walk.rest.data() - begin);
  return FoundBlock{{array->line.number, walk.line.number},
                    slight && array->at > 0 ? length / unlikeliness : length};
}

const Reader arrayReader{nullptr, readArray};

}  // namespace cornice
