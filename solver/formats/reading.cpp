#include "formats/reading.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "board/limits.hpp"
#include "formats/cut_off.hpp"
#include "formats/foreign/array.hpp"
#include "formats/foreign/legend.hpp"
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
CORNICE_PHRASE(perhapsDoubled, "perhaps-doubled",
               "Each square may instead be two characters wide, as in the format \"doubled\".");
CORNICE_PHRASE(tookLines, "took-lines", "Took lines {top} to {bottom} for the board.");
CORNICE_PHRASE(skippedBeside, "skipped-beside",
               "Left out the text beside the board, as on line {line}.");
CORNICE_PHRASE(emptyBlock, "empty-block", "there is nothing within those lines and columns");
CORNICE_PHRASE(perhapsSized, "perhaps-sized",
               "{problem}; it may be another contest's input, in the format \"sized\"");
CORNICE_PHRASE(perhapsSource, "perhaps-source", "{problem}; it looks like a program's source");
CORNICE_PHRASE(perhapsSwapped, "perhaps-swapped",
               "{problem}; it may be that 0 is a wall and 1 is open");
CORNICE_PHRASE(endsIfSwapped, "ends-if-swapped",
               "It has a start, a goal and a route if 0 is a wall and 1 is open.");
CORNICE_PHRASE(cutOffUnlessSwapped, "cut-off-unless-swapped",
               "The goal is cut off, but not if 0 is a wall and 1 is open.");
CORNICE_PHRASE(cutOffUnlessFormat, "cut-off-unless-format",
               "The goal is cut off, but not in the format \"{format}\".");
CORNICE_PHRASE(inputTooLarge, "input-too-large", "the input is past the limit of {most} MiB");
CORNICE_PHRASE(emptyInput, "empty-input", "the input is empty");
CORNICE_PHRASE(unrecognisedInput, "unrecognised-input",
               "not a known format: expected a drawn maze, a matrix of 0 and 1, judge input, "
               "\"cornice 1\" or a link");

using enum Source::Kind;

/// A text, and the lines of it that a reader gets.
struct Body {
  std::string_view text;
  Lines lines;
  const Source* source = nullptr;
};

const Source* recognise(const Lines& lines, Source::Kind kind) {
  for (const Source& source : sources()) {
    const auto recognises = source.kind == kind ? source.reader->recognises : nullptr;
    if (recognises && recognises(lines)) return &source;
  }
  return nullptr;
}

/// Below any titles, and perhaps in a format that its opening lines declare.
Body bodyOf(std::string_view text) {
  Trimmer trimmer{Lines(text)};
  const Lines& lines = trimmer.inside();
  for (int skipped = 0; skipped <= mostTitleLines && !lines.atEnd(); ++skipped) {
    if (const Source* source = recognise(lines, declared)) return {text, lines, source};
    if (!trimmer.skipTitle()) break;
  }
  return {text, lines};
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

Result<void> readAs(const Source& source, const Lines& lines, const ReadOptions& options,
                    DetailedReading& reading) {
  if (source.guessed && !options.preview) addNote(reading, say(tookFormat, say(source.title)));
  if (auto done = source.reader->read(lines, options, reading); !done) {
    Error& error = done.error();
    if (!source.guessed && error.line > 0 && error.board == 0) {
      error.board = static_cast<int>(reading.puzzles.size()) + 1;
    }
    return done;
  }
  if (reading.puzzles.empty()) return failure(noBoards);
  if (!source.guessed && namesSymbols(options)) {
    addNote(reading, say(fixedSymbols));
  }
  for (Puzzle& puzzle : reading.puzzles) applyOptions(puzzle, options);
  return checkPuzzles(reading.puzzles);
}

/// Adds another reading to an error, which keeps its place.
void offerInError(Error& error, const Phrase<1>& offer) {
  const int board = error.board;
  error = failureAt({error.line, error.column}, say(offer, error.reason)).error();
  error.board = board;
}

/// The net under every guess: names another reading that has a route where this one has none, or
/// that fits as well and has another answer.
void offerAnother(Preview& found, const Lines& lines, const Context& context, ReadOptions options) {
  DetailedReading& reading = found.reading;
  const auto has = [&](std::string_view symbol) {
    return std::ranges::count(reading.symbols, symbol, &SymbolUse::symbol) > 0;
  };
  const auto solves = [&](std::string_view format) {
    DetailedReading other;
    other.context = context;
    return readAs(**parseSource(format), lines, options, other) && !isCutOff(other.puzzles.front());
  };
  const bool unplaced = !reading.unplaced.empty();
  const std::string_view name = found.source->name;
  const bool cutOff = !found.problem && !unplaced && isCutOff(reading.puzzles.front());
  options.preview = false;
  if (has("0") && has("1")) {
    if (namesSymbols(options)) return;
    options.wall = "0";
    if (!(found.problem || cutOff || unplaced) || !solves(name)) return;
    if (unplaced && !found.problem) return addNote(reading, say(endsIfSwapped));
    return cutOff ? addNote(reading, say(cutOffUnlessSwapped))
                  : offerInError(*found.problem, perhapsSwapped);
  }
  if (found.problem || unplaced || !options.format.empty()) return;
  for (const std::string_view other : {"cells", "spaced", "doubled", "drawing"}) {
    if (cutOff && other != name && solves(other))
      return addNote(reading, say(cutOffUnlessFormat, other));
  }
  if (name == "spaced" || name == "doubled") addNote(reading, say(perhapsDrawing));
  if (name == "drawing" && solves("doubled")) addNote(reading, say(perhapsDoubled));
}

/// Reads a format that says what it is.
Preview readDeclared(const Body& body, const Source& source, const ReadOptions& options) {
  Preview found{.source = &source, .plausible = {&source}};
  noteSkipped(Lines(body.text), body.lines, found.reading);
  if (auto done = readAs(source, body.lines, options, found.reading); !done)
    found.problem = done.error();
  return found;
}

/// Where the text has an array and a block of lines, which is the board.
bool arrayWins(const std::optional<FoundBlock>& array, const std::optional<FoundBlock>& lines) {
  if (!array || !lines) return array.has_value();
  // The same lines weigh more with what stands before the brackets.
  const bool overlap =
      array->block.top <= lines->block.bottom && lines->block.top <= array->block.bottom;
  return array->weight * (overlap ? 3 : 1) >= lines->weight;
}

/// Finds the board in any text, and reads it. With no `division` asked for, it takes the likeliest.
Preview readFound(std::string_view text, const Source* division, const ReadOptions& options) {
  const Source* const arrays = *parseSource("array");
  const Lines region = Trimmer(Lines(text)).inside();
  const auto array = !division || division == arrays ? findArray(region) : std::nullopt;
  const auto rows = findBlock(region);
  const bool isArray = division ? array.has_value() : arrayWins(array, rows);
  const std::optional<FoundBlock>& best = isArray ? array : rows;

  Preview found{.source = division, .block = options.block};
  TextBlock& block = *found.block;
  if (block.top == 0) block.top = best ? best->block.top : region.peek().number;
  if (block.bottom == 0) block.bottom = best ? best->block.bottom : std::numeric_limits<int>::max();
  Context context;
  const std::string alone = isolate(text, block, context, isArray);
  const Lines lines(alone);
  if (lines.atEnd() ||
      !(best || division || options.block != TextBlock{} || namesSymbols(options))) {
    const Line first = region.atEnd() ? Lines(text).peek() : region.peek();
    const bool chosen = options.block != TextBlock{};
    found.problem =
        (chosen ? failure(emptyBlock)
                : first.failure(isUndecodable(first.text) ? notText : unrecognisedInput))
            .error();
    return found;
  }
  if (!division) {
    const bool stillArray =
        options.block == TextBlock{} ? isArray : arrayWins(findArray(lines), findBlock(lines));
    found.source = stillArray ? arrays : recognise(lines, Source::Kind::division);
  }

  found.reading.context = context;
  if (auto done = readAs(*found.source, lines, options, found.reading); !done)
    found.problem = done.error();
  if (context.words.find_first_not_of(" \t\r\n") != npos) {
    addNote(found.reading, say(tookLines, block.top, block.bottom));
  }
  if (const int line = found.reading.context.besideLine)
    addNote(found.reading, say(skippedBeside, line));
  offerAnother(found, lines, context, options);
  return found;
}

/// Whether what failed as judge input is damaged judge input. Otherwise it only opens with numbers.
bool isDamagedJudgeInput(const Body& body, const Preview& judged, const Preview& found,
                         const ReadOptions& options) {
  if (!found.source || (!judged.reading.puzzles.empty() && !options.start)) return true;
  if (found.problem && found.block->top == found.block->bottom) return true;
  Lines below = body.lines;
  const bool counted = wholeNumber(below.peek().text).has_value();
  if (counted) below.take();
  std::string_view size = below.take().text;
  takeWord(size);
  if (!wholeNumber(size)) return false;
  if (below.atEnd()) return found.problem.has_value();
  // Rows that make no grid at all are a curling board's if they have its markers.
  if (found.reading.symbols.empty() && !counted) {
    return body.text.find_first_of("23", below.peek().text.data() - body.text.data()) != npos;
  }
  if (below.peek().number != found.block->top) return false;

  const auto isAmong = [](std::string_view symbols) {
    return [symbols](const SymbolUse& use) { return symbols.contains(use.symbol); };
  };
  const DetailedReading& reading = found.reading;
  const bool ofDigits = std::ranges::all_of(reading.symbols, isAmong("0123"));
  const bool marked = std::ranges::any_of(reading.symbols, isAmong(ofDigits ? "23" : "SE"));
  if (ofDigits && marked) return true;
  const bool alike = ofDigits || std::ranges::all_of(reading.symbols, isAmong("#.SE"));
  if (found.problem) return counted || (alike && marked);
  const Board& board = reading.puzzles.front().board;
  if (!counted || !marked) return alike && !reading.context.sized;
  // Other contests count their boards too, but give the height first.
  return !std::ranges::equal(reading.context.above, std::array{1, board.height(), board.width()}) ||
         board.width() == board.height();
}

/// Judge input is known by its reading whole, since much else opens with a line of numbers.
Preview readJudgeOrFound(const Body& body, const ReadOptions& options) {
  Preview judged = readDeclared(body, *body.source, options);
  // Given a start and a goal, a matrix under its size would pass for a curling board.
  const bool doubtful = options.start && options.goal && judged.reading.puzzles.size() == 1 &&
                        body.source->name == "curling-judge";
  if (judged.reading.puzzles.size() > 1 || (!judged.problem && !doubtful)) return judged;
  ReadOptions strict = options;
  strict.preview = false;
  Preview found = readFound(body.text, nullptr, strict);
  if (!judged.problem && found.problem) return judged;
  if (!isDamagedJudgeInput(body, judged, found, options)) {
    return options.preview ? readFound(body.text, nullptr, options) : found;
  }
  if (judged.problem && judged.problem->line > 0 && !found.problem && found.reading.context.sized &&
      !options.preview) {
    offerInError(*judged.problem, perhapsSized);
  }
  return judged;
}

Preview readAny(std::string_view text, const Source* asked, const ReadOptions& options) {
  const Body body = bodyOf(text);
  if (asked && asked->kind == declared) return readDeclared(body, *asked, options);
  if (!asked && body.source && options.block == TextBlock{}) {
    const bool judge = body.source->name.ends_with("-judge");
    return judge ? readJudgeOrFound(body, options) : readDeclared(body, *body.source, options);
  }
  Preview found = readFound(text, asked && asked->kind == division ? asked : nullptr, options);
  if (body.source && !readDeclared(body, *body.source, options).problem)
    found.plausible = {body.source};
  return found;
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
  const std::string_view text = plainText(input, storage);
  if (Lines(text).atEnd()) return failure(emptyInput);
  const auto makePlain = [](std::string& symbols) {
    std::string plain;
    symbols = std::string(plainText(symbols, plain));
  };
  makePlain(options.wall);
  makePlain(options.open);
  for (auto& [symbol, meaning] : options.legend) {
    makePlain(symbol);
    CORNICE_NEED(parseMeaning(meaning));
  }
  const auto [top, bottom, left, right] = options.block;
  if (std::min({top, bottom, left, right}) < 0) return failure(emptyBlock);
  CORNICE_TRY(asked, options.format.empty() ? nullptr : parseSource(options.format));

  const std::vector<Message> earlier = found.reading.messages;
  found = readAny(text, asked, options);
  for (const Message& note : earlier) addNote(found.reading, note);
  // Whatever went wrong, the user may try to divide the text in another way.
  for (const Source& source : sources()) {
    if (source.kind == division && (found.problem || found.block))
      found.plausible.push_back(&source);
  }
  if (!found.problem) return {};
  // Only a link and `text` say what they are.
  const bool assumed =
      !found.source || found.source->guessed || found.source->name.ends_with("-judge");
  const auto kind = assumed && !asked && found.reading.puzzles.empty()
                        ? unsupportedKindOf(Trimmer(Lines(text)).inside())
                        : std::nullopt;
  return kind ? failure(*kind) : std::unexpected(*found.problem);
}

}  // namespace

Preview attemptReading(std::string_view input, const ReadOptions& options) {
  Preview found;
  if (auto done = readInto(found, input, options); !done) {
    if (input.size() <= maxInputBytes && looksLikeSource(input))
      offerInError(done.error(), perhapsSource);
    found.problem = std::move(done.error());
    static_cast<Reading&>(found.reading) = {};
    found.reading.unplaced.clear();
  }
  return found;
}

}  // namespace cornice
