#include <algorithm>
#include <array>

#include "formats/foreign/block.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/judge_input.hpp"
#include "formats/lines.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(expectedSides, "expected-sides", "expected a size, as in \"5 8\"");
CORNICE_PHRASE(sizeMismatch, "size-mismatch",
               "the size does not match the {height} {height|row|rows} of {width} "
               "{width|square|squares} below it");

/// The two sides, in either order, on a line such as `5 8`, `5x8` or `5` for a square. A contest
/// may put a few other numbers after them.
std::optional<std::array<std::int64_t, 2>> sidesOn(std::string_view text) {
  constexpr std::string_view between = " \t,x";
  std::vector<std::int64_t> numbers;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(between));
    const auto number = wholeNumber(word);
    if (!number || numbers.size() == 6) return std::nullopt;
    numbers.push_back(*number);
    text.remove_prefix(std::min(text.find_first_not_of(between, word.size()), text.size()));
  }
  if (numbers.empty()) return std::nullopt;
  return std::array{numbers[0], numbers[numbers.size() > 1 ? 1 : 0]};
}

/// Judge input, even when it is damaged, is left to its own reader.
bool isJudgeBoard(const std::vector<Line>& rows, bool widthFirst) {
  const auto has = [&](char symbol) {
    return std::ranges::any_of(rows, [&](const Line& row) { return row.text.contains(symbol); });
  };
  const auto isDrawn = [](const Line& row) {
    return row.text.find_first_not_of("#.SE \t") == npos;
  };
  return has('2') || has('3') || (!widthFirst && rows.back().text == "0 0") ||
         (widthFirst && has('S') && std::ranges::all_of(rows, isDrawn));
}

const Reader* readerOf(const Lines& rows) {
  for (const Reader* reader : {&matrixReader, &spacedReader, &drawingReader}) {
    if (!rows.atEnd() && reader->recognises(rows)) return reader;
  }
  return nullptr;
}

/// The size must tell the number of rows, or it may well be a row itself.
bool recognisesSized(Lines lines) {
  const Line header = lines.take();
  const auto sides = sidesOn(openingOf(header.text));
  if (!sides || std::ranges::min(*sides) < 2) return false;
  if (wholeNumber(header.text) && isJudgeHeader(lines.peek())) return false;
  // A matrix may open with its start and its goal.
  const bool likeMarkers = std::ranges::is_permutation(*sides, std::array{2, 3});
  if (likeMarkers && matrixReader.recognises(Lines(header.text))) return false;
  Reading unused;
  const auto rows = takeBlock(lines, unused);
  if (!rows || std::ranges::count(*sides, std::ssize(*rows)) == 0) return false;
  if (isJudgeHeader(header) && isJudgeBoard(*rows, (*sides)[1] == rows->size())) return false;
  return readerOf(lines) != nullptr;
}

Result<void> readSized(Lines lines, const ReadOptions& options, Reading& reading) {
  if (lines.peek().text == "1") lines.take();
  const Line header = lines.take();
  const auto sides = sidesOn(header.text);
  if (!sides) return header.failure(expectedSides);
  const Reader* reader = readerOf(lines);
  if (!reader) return lines.peek().failure(expectedRow);
  CORNICE_NEED(reader->read(lines, options, reading));

  const Board& board = reading.puzzles.back().board;
  if (!std::ranges::is_permutation(*sides, std::array{board.width(), board.height()})) {
    return header.failure(sizeMismatch, board.height(), board.width());
  }
  return {};
}

}  // namespace

const Reader sizedReader{recognisesSized, readSized};

}  // namespace cornice
