#include "formats/reading.hpp"

#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "formats/cut_off.hpp"
#include "formats/foreign/legend.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/link/embedded.hpp"
#include "formats/notes.hpp"
#include "formats/scanning/encoding.hpp"
#include "formats/scanning/trimmer.hpp"
#include "formats/settings.hpp"
#include "formats/source_code.hpp"
#include "formats/unsupported.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(skippedAbove, "skipped-above", "Skipped the text above line {line}.");
CORNICE_PHRASE(skippedBelow, "skipped-below", "Skipped the text below the input.");
CORNICE_PHRASE(tookFormat, "took-format", "Format: {format}.");
CORNICE_PHRASE(
    tookStoredLink, "took-stored-link",
    "Read the puzzle that Cornice stored in the picture, and not what the picture shows.");
CORNICE_PHRASE(noBoards, "no-boards", "the input has no boards");
CORNICE_PHRASE(fixedSymbols, "fixed-symbols", "The symbols of this format keep their meanings.");
CORNICE_PHRASE(perhapsDrawing, "perhaps-drawing",
               "Each character may instead be a square, as in the format \"drawing\".");
CORNICE_PHRASE(perhapsSized, "perhaps-sized",
               "{problem}; it may be another contest's input, in the format \"sized\"");
CORNICE_PHRASE(perhapsSource, "perhaps-source", "{problem}; it looks like a program's source");
CORNICE_PHRASE(perhapsSwapped, "perhaps-swapped",
               "{problem}; it may be that 0 is a wall and 1 is open");
CORNICE_PHRASE(cutOffUnlessSwapped, "cut-off-unless-swapped",
               "The goal is cut off, but not if 0 is a wall and 1 is open.");
CORNICE_PHRASE(cutOffUnlessFormat, "cut-off-unless-format",
               "The goal is cut off, but not in the format \"{format}\".");
CORNICE_PHRASE(inputTooLarge, "input-too-large", "the input is past the limit of {most} MiB");
CORNICE_PHRASE(emptyInput, "empty-input", "the input is empty");
CORNICE_PHRASE(unrecognisedInput, "unrecognised-input",
               "not a known format: expected a drawn maze, a matrix of 0 and 1, judge input, "
               "\"cornice 1\" or a link");

/// The lines that hold the boards, and their format.
struct Body {
  Lines lines;
  const Source* source = nullptr;
};

const Source* recognise(const Lines& lines, const ReadOptions& options) {
  std::string_view text = lines.peek().text;
  if (isFence(text) || isEmptyRecord(text) || isUndecodable(text)) return nullptr;
  for (const Source& source : sources()) {
    if (source.reader->recognises(lines)) return &source;
  }
  // Any symbols make a drawing, once the user has said what they are.
  const bool chosen = chosenMeaning(takeSymbol(text), options) && !isProse(lines.peek().text);
  return chosen ? *parseSource("drawing") : nullptr;
}

Body bodyOf(const Lines& all, const ReadOptions& options) {
  Trimmer trimmer(all);
  const Lines& lines = trimmer.inside();
  // The empty rows above a matrix may belong to it.
  Lines withEmptyRows = lines;
  for (int skipped = 0; skipped <= mostTitleLines && !lines.atEnd(); ++skipped) {
    if (const Source* source = recognise(lines, options)) {
      return {source->reader == &matrixReader ? withEmptyRows : lines, source};
    }
    const bool empty = isEmptyRecord(lines.peek().text);
    if (!trimmer.skipTitle()) break;
    if (!empty) withEmptyRows = lines;
  }
  return {lines};
}

void noteSkipped(Lines all, const Lines& body, DetailedReading& reading) {
  const int first = body.peek().number;
  if (isFence(all.peek().text)) all.take();
  if (all.peek().number < first) {
    addNote(reading, say(skippedAbove, first));
  }
  if (!body.cutOff().empty()) {
    Lines below(body.cutOff());
    if (isFence(below.peek().text)) below.take();
    if (!below.atEnd()) addNote(reading, say(skippedBelow));
  }
}

void applyOptions(Puzzle& puzzle, const ReadOptions& options) {
  if (options.rules && options.rules != puzzle.rules) {
    puzzle.rules = *options.rules;
    const std::optional<int> usual = ruleSetOf(puzzle.rules).defaultLimit;
    if (!usual || !puzzle.maxThrows) puzzle.maxThrows = usual;
  }
  puzzle.diagonals = options.diagonals.value_or(puzzle.diagonals);
  puzzle.board.start = options.start.value_or(puzzle.board.start);
  puzzle.board.goal = options.goal.value_or(puzzle.board.goal);
}

Result<void> readAs(const Source& source, const Body& body, const Lines& all,
                    const ReadOptions& options, DetailedReading& reading) {
  if (source.guessed && !options.preview) {
    addNote(reading, say(tookFormat, say(source.title)));
  }
  noteSkipped(all, body.lines, reading);
  if (auto done = source.reader->read(body.lines, options, reading); !done) {
    Error& error = done.error();
    if (!source.guessed && error.line > 0 && error.board == 0) {
      error.board = static_cast<int>(reading.puzzles.size()) + 1;
    }
    return done;
  }
  if (reading.puzzles.empty()) return failure(noBoards);
  const auto isChosen = [&](auto symbols) { return !(options.*symbols).empty(); };
  if (!source.guessed && std::ranges::any_of(symbolOptions, isChosen)) {
    addNote(reading, say(fixedSymbols));
  }
  for (Puzzle& puzzle : reading.puzzles) applyOptions(puzzle, options);
  return checkPuzzles(reading.puzzles);
}

/// Whether `other` makes a board of the input. If it has to guess at symbols, it must also
/// recognise the format.
bool isPlausible(const Source& other, const Body& body, const Lines& all) {
  DetailedReading reading;
  return other.guessed && readAs(other, body, all, {.preview = true}, reading) &&
         (!reading.doubtful || other.reader->recognises(body.lines));
}

/// Adds another reading to an error, which keeps its place.
void offerInError(Result<void>& done, const Phrase<1>& offer) {
  const Error first = done.error();
  done = failureAt({first.line, first.column}, say(offer, first.reason));
  done.error().board = first.board;
}

/// The net under every guess: where one fails or cuts the goal off, and another does not, says so.
void offerSolvable(Preview& found, Result<void>& done, const Body& body, const Lines& all,
                   ReadOptions options) {
  DetailedReading& reading = found.reading;
  const auto has = [&](std::string_view symbol) {
    return std::ranges::count(reading.symbols, symbol, &SymbolUse::symbol) > 0;
  };
  const auto solves = [&](const Source& source) {
    DetailedReading other;
    return readAs(source, body, all, options, other) && !isCutOff(other.puzzles.front());
  };
  if (done && (!reading.unplaced.empty() || !isCutOff(reading.puzzles.front()))) return;
  options.preview = false;
  if (has("0") && has("1")) {
    if (!options.wall.empty() || !options.open.empty()) return;
    options.wall = "0";
    if (!solves(*found.source)) return;
    if (done) return addNote(reading, say(cutOffUnlessSwapped));
    return offerInError(done, perhapsSwapped);
  }
  if (!done || !options.format.empty()) return;
  for (const std::string_view name : {"cells", "spaced", "doubled", "drawing"}) {
    if (name != found.source->name && solves(**parseSource(name))) {
      return addNote(reading, say(cutOffUnlessFormat, name));
    }
  }
}

/// Tells of a second way to read the input. A preview lists the formats instead.
void offerAnother(Preview& found, Result<void>& done, const Body& body, const Lines& all) {
  const std::string_view name = found.source->name;
  if (name == "spaced" || name == "doubled") {
    addNote(found.reading, say(perhapsDrawing));
  }
  if (done || done.error().line == 0 || !name.ends_with("-judge")) return;
  if (isPlausible(**parseSource("sized"), body, all)) offerInError(done, perhapsSized);
}

Result<void> readInto(Preview& found, std::string_view input, ReadOptions options) {
  if (input.size() > maxInputBytes) {
    return failure(inputTooLarge, maxInputBytes >> 20);
  }
  if (const auto link = linkInPicture(input)) {
    input = *link;
    options.format = "link";
    addNote(found.reading, say(tookStoredLink));
  }
  std::string storage;
  const Lines all(plainText(input, storage));
  if (all.atEnd()) return failure(emptyInput);
  for (const auto symbols : symbolOptions) {
    std::string plain;
    options.*symbols = std::string(plainText(options.*symbols, plain));
  }
  const Body body = bodyOf(all, options);
  found.source = body.source;
  if (!options.format.empty()) {
    CORNICE_TRY(chosen, parseSource(options.format));
    found.source = chosen;
  }
  if (!found.source || body.lines.atEnd()) {
    const Line& line = body.lines.atEnd() ? all.peek() : body.lines.peek();
    if (const auto kind = unsupportedKindOf(all)) return failure(*kind);
    return line.failure(isUndecodable(line.text) ? notText : unrecognisedInput);
  }
  auto done = readAs(*found.source, body, all, options, found.reading);
  if (found.source->guessed) offerSolvable(found, done, body, all, options);
  // Only a link and `text` say what they are.
  const bool assumed = found.source->guessed || found.source->name.ends_with("-judge");
  if (!done && assumed && options.format.empty() && found.reading.puzzles.empty()) {
    if (const auto kind = unsupportedKindOf(body.lines)) done = failure(*kind);
  }
  if (options.format.empty() && !options.preview) offerAnother(found, done, body, all);
  if (!options.preview) return done;
  const bool proved = done && !found.source->guessed;
  for (const Source& source : sources()) {
    if (&source == found.source || &source == body.source ||
        (!proved && isPlausible(source, body, all))) {
      found.plausible.push_back(&source);
    }
  }
  return done;
}

}  // namespace

Preview attemptReading(std::string_view input, const ReadOptions& options) {
  Preview found;
  if (auto done = readInto(found, input, options); !done) {
    if (input.size() <= maxInputBytes && looksLikeSource(input)) offerInError(done, perhapsSource);
    found.problem = std::move(done.error());
    static_cast<Reading&>(found.reading) = {};
    found.reading.unplaced.clear();
  }
  return found;
}

}  // namespace cornice
