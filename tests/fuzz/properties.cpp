#include "properties.hpp"

#include <algorithm>
#include <stdexcept>

#include "cornice.hpp"
#include "formats/link/pack.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/utf8.hpp"
#include "support/words.hpp"

namespace cornice::fuzz {
namespace {

using Puzzles = std::vector<Puzzle>;

constexpr int longestSentence = 400;

/// A few bytes can stand for millions of squares, and writing those would take the whole run.
bool isQuickToWrite(const Puzzle& puzzle) {
  return puzzle.board.width() * puzzle.board.height() <= 128 * 128;
}

void expectReadsBack(const Puzzles& puzzles, Format format, const ReadOptions& options = {}) {
  const auto text = write(puzzles, format);
  expect(text.has_value(), "what is read can be written");
  const auto again = read(*text, options);
  expect(again && again->puzzles == puzzles, words("this reads back the same:\n", *text));
  expect(again->notes.empty(), words("this reads back with no guess:\n", *text));
}

void expectBoardsReadBack(Puzzles puzzles) {
  const Rules rules = puzzles.front().rules;
  for (Puzzle& puzzle : puzzles) {
    if (puzzle.rules != rules || !ruleSetOf(rules).judgeInput) return;
    puzzle = {rules, puzzle.board, ruleSetOf(rules).defaultLimit};
    puzzle.board.setSpecials({});
  }
  // Judge input has no ice.
  expectReadsBack(puzzles, Format::judge,
                  rules == Rules::ice ? ReadOptions{.rules = rules} : ReadOptions{});
}

void expectWhole(const Reading& reading) {
  expect(!reading.puzzles.empty() && checkPuzzles(reading.puzzles), "a reading has sound puzzles");
  for (const std::string& note : reading.notes) expectPrintable(note);
}

void expectRoundTrips(const Puzzles& puzzles) {
  if (!std::ranges::all_of(puzzles, isQuickToWrite)) return;
  expectReadsBack(puzzles, Format::text);
  expectReadsBack(puzzles, Format::link);
  expectBoardsReadBack(puzzles);
}

void expectPackReadsBack(const Reading& reading) {
  if (!checkPack(reading.puzzles) || !std::ranges::all_of(reading.puzzles, isQuickToWrite)) return;
  for (const Format format : {Format::text, Format::link}) {
    const auto text = write(reading.puzzles, format, {.pack = true, .title = reading.title});
    expect(text.has_value(), "what is read can be written as a pack");
    const auto again = read(*text);
    expect(again && again->puzzles == reading.puzzles && again->title == reading.title,
           words("this pack reads back the same:\n", *text));
  }
}

}  // namespace

void expect(bool holds, std::string_view property) {
  if (!holds) throw std::logic_error(words("Expected that ", property));
}

void expectPrintable(std::string_view text) {
  const std::string shown = printable(text, longestSentence);
  expect(shown == text, words("this is short and printable: ", shown));
}

void expectSound(const Error& error) {
  expect(!error.cause.empty(), "an error has a cause");
  expectPrintable(error.cause);
  expect(error.board >= 0 && error.line >= 0 && error.column >= 0 &&
             (error.line > 0 || error.column == 0),
         words("an error has a column only on a line: ", error.message()));
}

void expectSound(const Result<Reading>& reading) {
  if (!reading) return expectSound(reading.error());
  expectWhole(*reading);
  expectRoundTrips(reading->puzzles);
  expectPackReadsBack(*reading);
}

void expectAgreement(const Preview& preview, const Result<Reading>& reading) {
  for (const SymbolUse& use : preview.reading.symbols) expectPrintable(use.symbol);
  if (reading) {
    expect(preview.reading.puzzles == reading->puzzles, "a preview shows what would be read");
  }
  if (preview.problem) {
    expect(preview.reading.puzzles.empty(), "a preview with a problem has no puzzles");
    return expectSound(*preview.problem);
  }
  expectWhole(preview.reading);
  expect(std::ranges::contains(preview.plausible, preview.source), "a preview offers its format");
  if (!reading) expectRoundTrips(preview.reading.puzzles);
}

}  // namespace cornice::fuzz
