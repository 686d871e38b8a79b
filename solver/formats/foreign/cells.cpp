#include <algorithm>
#include <numeric>

#include "formats/encoding.hpp"
#include "formats/foreign/block.hpp"
#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(outOfLine, "out-of-line", "{symbol} is out of line with the cells");
CORNICE_PHRASE(rowPastTopWall, "row-past-top-wall", "the row is longer than the top wall");
CORNICE_PHRASE(unevenPosts, "uneven-posts", "expected evenly spaced posts, as in +---+---+");
CORNICE_PHRASE(unfinishedBottomWall, "unfinished-bottom-wall",
               "the input ends before the bottom wall does");

constexpr Key cellKey{U"+-|", U" .", usualKey[2], usualKey[3]};

bool isPost(char32_t code) { return code == '+' || code == 'o'; }

/// The columns from one post to the next. A straight wall may hide some of its posts.
int pitchOf(const std::vector<Line>& rows, const std::vector<int>& margins) {
  int pitch = 0;
  for (std::size_t y = 0; y < rows.size(); y += 2) {
    int column = rows[y].indent - margins[y];
    for (std::string_view rest = rows[y].text; !rest.empty(); ++column) {
      if (isPost(takeSymbol(rest))) pitch = std::gcd(pitch, column);
    }
  }
  return pitch;
}

/// A post's column is one square, and so is all that lies between two posts.
Result<void> addRow(SymbolGrid& grid, const Line& row, int margin, int pitch, int width) {
  const bool ofPosts = grid.height() % 2 == 0;
  std::string_view rest = row.text;
  int column = margin;
  for (int x = 0; x < width; ++x) {
    TextPlace place{row.number, column + 1};
    char32_t square = ' ';
    for (int left = x % 2 == 0 ? 1 : pitch - 1; left > 0 && !rest.empty(); --left) {
      const char32_t code = column++ < row.indent ? U' ' : takeSymbol(rest);
      if (code == ' ' || code == square) continue;
      place.column = column;
      const bool misplaced = code == '|' ? x % 2 != 0 : (code == '+' || code == '-') && !ofPosts;
      if (square != ' ' || misplaced) {
        return failureAt(place, say(outOfLine, describeFirst(utf8Of(code))));
      }
      square = code;
    }
    if (ofPosts && x % 2 == 0 && isPost(square)) square = '+';
    CORNICE_NEED(grid.add(square, place));
  }
  grid.endRow();
  if (!rest.empty()) return row.failureAt(rest, rowPastTopWall);
  return {};
}

/// A frame around a drawing has corners, but no other posts.
bool recognisesCells(Lines lines) {
  const std::string_view top = lines.peek().text;
  if (!isPost(top.front()) || !isPost(top.back()) || !top.contains('-')) return false;
  lines.take();
  const std::string_view cells = lines.take().text;
  const std::string_view posts = lines.peek().text;
  return !cells.contains('+') &&
         (std::ranges::count(top, top.front()) > 2 || std::ranges::count(posts, top.front()) > 2);
}

Result<void> readCells(Lines lines, const ReadOptions& options, Reading& reading) {
  CORNICE_TRY(rows, takeBlock(lines, reading));
  const Line& top = rows.front();
  const Line& bottom = rows.back();
  const std::vector<int> margins = marginsOf(rows, reading);
  const int pitch = pitchOf(rows, margins);
  if (pitch < 2) return top.failure(unevenPosts);

  const int span = top.endColumn() - margins.front();
  const int width = (span - 2) / pitch * 2 + 1;
  SymbolGrid grid;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    CORNICE_NEED(addRow(grid, rows[y], margins[y], pitch, width));
  }
  if (rows.size() < 3 || rows.size() % 2 == 0 || bottom.endColumn() - margins.back() < span) {
    return bottom.failure(unfinishedBottomWall);
  }
  Legend legend = legendFrom(cellKey, grid);
  legend.nearestGoal = true;
  return interpret(grid, legend, options, reading);
}

}  // namespace

const Reader cellsReader{recognisesCells, readCells};

}  // namespace cornice
