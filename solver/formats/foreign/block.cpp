#include "formats/foreign/block.hpp"

#include <algorithm>

#include "board/limits.hpp"
#include "formats/surroundings.hpp"

namespace cornice {
namespace {

/// A blank line after every row is only a way of saving the file. A lone one means something.
Result<void> checkSpacing(const std::vector<Line>& rows) {
  for (std::size_t y = 2; y < rows.size(); ++y) {
    const int above = rows[y - 1].number - rows[y - 2].number;
    const int below = rows[y].number - rows[y - 1].number;
    if (above == below) continue;
    return std::unexpected(
        Error{"a blank line could end the board or be a row of it: keep one board, and delete the "
              "line or fill it with open squares",
              rows[above > below ? y - 1 : y].number - 1, 1});
  }
  return {};
}

}  // namespace

Result<std::vector<Line>> takeBlock(Lines lines, Reading& reading) {
  std::vector<Line> rows{lines.take()};
  while (!lines.atEnd() && !isProse(lines.peek().text) && !isFence(lines.peek().text)) {
    const Line row = lines.take();
    if (rows.size() == maxBoardSide) {
      return row.failureAt(row.text, "the board is past the limit of ", maxBoardSide, " rows");
    }
    rows.push_back(row);
  }
  const Line caption = lines.peek();
  for (int seen = 0; !lines.atEnd(); ++seen) {
    const std::string_view text = lines.take().text;
    if (seen == mostTitleLines || (!isProse(text) && !isFence(text))) {
      return caption.failureAt(caption.text, "expected a row of the board, not words");
    }
  }
  if (!caption.text.empty()) noteUnread(caption, reading);
  return checkSpacing(rows).transform([&] { return std::move(rows); });
}

int marginOf(const std::vector<Line>& rows) {
  return std::ranges::min(rows, {}, &Line::indent).indent;
}

void noteUnread(const Line& line, Reading& reading) {
  reading.notes.push_back(words("Skipped the text from line ", line.number, " on."));
}

}  // namespace cornice
