#include <algorithm>
#include <array>
#include <utility>

#include "formats/cut_off.hpp"
#include "formats/foreign/block.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/judge/input.hpp"
#include "formats/notes.hpp"
#include "formats/scanning/lines.hpp"
#include "rules/checks.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(expectedSides, "expected-sides", "expected a size, as in \"5 8\"");
CORNICE_PHRASE(sizeMismatch, "size-mismatch",
               "the size does not match the {height} {height|row|rows} of {width} "
               "{width|square|squares} below it");
CORNICE_PHRASE(tookRowFirst, "took-row-first",
               "Took the numbers after the size for rows and columns from {base}: the start is "
               "{start} and the goal {goal}.");
CORNICE_PHRASE(tookColumnFirst, "took-column-first",
               "Took the numbers after the size for columns and rows from {base}: the start is "
               "{start} and the goal {goal}.");
CORNICE_PHRASE(cutOffUnlessMoved, "cut-off-unless-moved",
               "The goal is cut off, but not if the numbers mean {start} and {goal}.");
CORNICE_PHRASE(coordinatesInWalls, "coordinates-in-walls",
               "the numbers after the size are not two open squares of the {width} x {height} "
               "board, counted from 0 or from 1");

/// The numbers above a board: its size, as in `5 8`, `5x8` or `5` for a square, and a few more.
struct SizeHeader {
  Line line;
  Lines below;
  std::vector<std::int64_t> numbers{};
  std::size_t onFirstLine = 0;
  /// Judge input, even when it is damaged, is left to its own reader.
  bool likeJudge = false;

  /// Takes a line from `below`. False if it holds anything but a few numbers.
  bool takeLine() {
    constexpr std::string_view between = " \t,x";
    std::string_view text = openingOf(below.take().text);
    do {
      const std::string_view word = text.substr(0, text.find_first_of(between));
      const auto number = wholeNumber(word);
      if (!number || numbers.size() == (onFirstLine == 0 ? 6 : 7)) return false;
      numbers.push_back(*number);
      text.remove_prefix(std::min(text.find_first_not_of(between, word.size()), text.size()));
    } while (!text.empty());
    if (onFirstLine == 0) onFirstLine = numbers.size();
    return true;
  }

  std::size_t onLaterLines() const { return numbers.size() - onFirstLine; }

  /// The last four numbers may be the start and the goal.
  bool hasCoordinates() const { return numbers.size() == 6 || onLaterLines() == 4; }

  /// In either order.
  std::array<std::int64_t, 2> sides() const {
    return {numbers[0], numbers[numbers.size() == (hasCoordinates() ? 5 : 1) ? 0 : 1]};
  }
};

bool isJudgeBoard(const SizeHeader& header, const std::vector<Line>& rows) {
  const auto has = [&](char symbol) {
    return std::ranges::any_of(rows, [&](const Line& row) { return row.text.contains(symbol); });
  };
  const auto isDrawn = [](const Line& row) {
    return row.text.find_first_not_of("#.SE \t") == npos;
  };
  const bool widthFirst = header.sides()[1] == rows.size();
  return has('2') || has('3') || (!widthFirst && rows.back().text == "0 0") ||
         (widthFirst && header.onLaterLines() == 0 && has('S') &&
          std::ranges::all_of(rows, isDrawn));
}

const Reader* readerOf(const Lines& rows) {
  for (const Reader* reader : {&matrixReader, &spacedReader, &drawingReader}) {
    if (!rows.atEnd() && reader->recognises(rows)) return reader;
  }
  return nullptr;
}

/// The longest header that tells the number of rows below it. Otherwise it may well be a row
/// itself.
std::optional<SizeHeader> headerOf(const Lines& lines) {
  std::optional<SizeHeader> found;
  for (SizeHeader header{lines.peek(), lines}; header.takeLine();) {
    DetailedReading unused;
    const auto rows = takeBlock(header.below, unused);
    if (!rows) continue;
    const std::string_view top = rows->front().text;
    const std::string_view bottom = rows->back().text;
    const bool matrixBegins = top.size() == bottom.size() && bottom.find_first_of("01") != npos &&
                              top.find_first_of("456789") == npos;
    const bool whole = (header.onLaterLines() == 1 || header.hasCoordinates()) &&
                       (matrixBegins || top.find_first_of("0123456789") == npos);
    if ((header.onLaterLines() == 0 || whole) &&
        std::ranges::count(header.sides(), std::ssize(*rows)) > 0 && readerOf(header.below)) {
      header.likeJudge =
          isJudgeHeader(header.line)
              ? isJudgeBoard(header, *rows)
              : (header.numbers.size() == 2 || !matrixBegins) && flowsAsCurling(lines);
      found = header;
    }
    if (found && matrixBegins) break;
  }
  return found;
}

bool recognisesSized(Lines lines) {
  const auto header = headerOf(lines);
  if (!header || header->likeJudge || std::ranges::min(header->sides()) < 2) return false;
  if (header->numbers.size() == 1 && isJudgeHeader(header->below.peek())) return false;
  // A matrix may open with its start and its goal.
  const bool likeMarkers = std::ranges::is_permutation(header->sides(), std::array{2, 3});
  return !likeMarkers || header->onLaterLines() > 0 ||
         !matrixReader.recognises(Lines(header->line.text));
}

/// Contests count from 1 or from 0, and mostly give coordinates in the order of the size. The first
/// way that finds two open squares is taken.
bool placeByCoordinates(const SizeHeader& header, Puzzle puzzle, ReadOptions& options,
                        DetailedReading& reading) {
  Board& board = puzzle.board;
  bool placed = false;
  for (int way = 0; way < 4; ++way) {
    const int base = 1 - way % 2;
    const bool rowFirst = (header.sides()[0] == board.height()) == (way < 2);
    const auto squareAt = [&](int fromEnd) {
      const int first = std::min<std::int64_t>(header.numbers.end()[-fromEnd], 1 << 20) - base;
      const int second = std::min<std::int64_t>(header.numbers.end()[1 - fromEnd], 1 << 20) - base;
      return rowFirst ? Square{second, first} : Square{first, second};
    };
    board.start = squareAt(4);
    board.goal = squareAt(2);
    if (!checkPuzzle(puzzle)) continue;
    const bool first = !std::exchange(placed, true);
    if (first) {
      options.start = options.start.value_or(board.start);
      options.goal = options.goal.value_or(board.goal);
      addNote(reading,
              say(rowFirst ? tookRowFirst : tookColumnFirst, base, *options.start, *options.goal));
    }
    if (isCutOff(puzzle)) continue;
    if (!first) addNote(reading, say(cutOffUnlessMoved, board.start, board.goal));
    break;
  }
  return placed;
}

Result<void> readSized(Lines lines, const ReadOptions& given, DetailedReading& reading) {
  if (lines.peek().text == "1") lines.take();
  std::optional<SizeHeader> header = headerOf(lines);
  if (!header && !header.emplace(SizeHeader{lines.peek(), lines}).takeLine()) {
    return header->line.failure(expectedSides);
  }
  const Reader* reader = readerOf(header->below);
  if (!reader) return header->below.peek().failure(expectedRow);

  ReadOptions options = given;
  if (header->hasCoordinates() && !(given.start && given.goal)) {
    // A preview gives the walls even when there are no markers.
    DetailedReading bare;
    ReadOptions lenient = given;
    lenient.preview = true;
    const auto isMarker = [](const SymbolUse& use) { return use.meaning >= Meaning::start; };
    if (reader->read(header->below, lenient, bare) &&
        std::ranges::none_of(bare.symbols, isMarker) &&
        !placeByCoordinates(*header, bare.puzzles.back(), options, reading) &&
        header->onLaterLines() > 0 && !given.preview) {
      const Board& board = bare.puzzles.back().board;
      reading.symbols = bare.symbols;
      return header->line.failure(coordinatesInWalls, board.width(), board.height());
    }
  }
  CORNICE_NEED(reader->read(header->below, options, reading));

  const Board& board = reading.puzzles.back().board;
  if (!std::ranges::is_permutation(header->sides(), std::array{board.width(), board.height()})) {
    return header->line.failure(sizeMismatch, board.height(), board.width());
  }
  return {};
}

}  // namespace

const Reader sizedReader{recognisesSized, readSized};

}  // namespace cornice
