#include "formats/text.hpp"

#include <optional>
#include <utility>

#include "formats/scanning/rows.hpp"
#include "formats/settings.hpp"
#include "formats/title.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(newerText, "newer-text",
               "this is version {version} of the text format, which needs a newer Cornice");
CORNICE_PHRASE(expectedSignature, "expected-signature",
               "expected \"{signature}\" or the end of the input");
CORNICE_PHRASE(expectedSizeField, "expected-size-field", "expected a size such as 9x5");
CORNICE_PHRASE(unquotedName, "unquoted-name", "the name must be in double quotes");
CORNICE_PHRASE(unquotedTitle, "unquoted-title", "the title must be in double quotes");
CORNICE_PHRASE(titleTooEarly, "title-needs-version", "a title needs \"{signature}\" above it");
CORNICE_PHRASE(secondField, "second-field", "a second \"{field}\" line");
CORNICE_PHRASE(unknownField, "unknown-field",
               "unknown field: expected rules, size, max-throws or name");
CORNICE_PHRASE(missingField, "missing-field", "expected a \"{field}:\" line before the board");

constexpr std::string_view signature = "cornice";
constexpr int firstVersion = 1;
/// Adds the title. Only a header that has one is written in it.
constexpr int titledVersion = 2;

/// Each field is empty until its line has been read.
struct Header {
  std::int64_t version = 0;
  std::optional<Rules> rules;
  std::optional<ClaimedSize> size;
  std::optional<std::optional<int>> maxThrows;
  std::optional<std::string_view> name;
  std::optional<std::string_view> title;
};

/// The version on a line that opens a puzzle.
std::optional<std::int64_t> versionOn(const Line& line) {
  std::string_view rest = line.text;
  return takeWord(rest) == signature ? wholeNumber(rest) : std::nullopt;
}

Result<std::int64_t> parseVersion(const Line& line) {
  const auto found = versionOn(line);
  if (found > titledVersion) {
    return line.failure(newerText, *found);
  }
  if (found < firstVersion) {
    return line.failure(expectedSignature, words(signature, " ", firstVersion));
  }
  return *found;
}

Result<ClaimedSize> parseSize(std::string_view text, const Line& line) {
  if (const auto size = numberPair(text, 'x')) return ClaimedSize{size->first, size->second, line};
  return failure(expectedSizeField);
}

/// The closing quote is the line's last character, so what is inside needs no escapes.
std::optional<std::string_view> insideQuotes(std::string_view text) {
  if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return std::nullopt;
  return text.substr(1, text.size() - 2);
}

Result<std::string_view> parseName(std::string_view text) {
  const auto name = insideQuotes(text);
  if (!name) return failure(unquotedName);
  CORNICE_NEED(checkName(*name));
  return *name;
}

Result<std::string_view> parseTitle(std::string_view text) {
  const auto title = insideQuotes(text);
  if (!title) return failure(unquotedTitle);
  CORNICE_NEED(checkTitle(*title));
  return *title;
}

Result<void> readField(const Line& line, Header& header) {
  const std::size_t colon = line.text.find(':');
  const std::string_view key = trimmed(line.text.substr(0, colon));
  const std::string_view value = trimmed(line.text.substr(colon + 1));
  const auto set = [&](auto& field, const auto& parsed) -> Result<void> {
    if (field) return line.failureAt(key, secondField, key);
    if (!parsed) return line.failureAt(value, parsed.error().reason);
    field.emplace(*parsed);
    return {};
  };
  if (key == "rules") return set(header.rules, parseRules(value));
  if (key == "size") return set(header.size, parseSize(value, line));
  if (key == "max-throws") return set(header.maxThrows, parseThrowLimit(value));
  if (key == "name") return set(header.name, parseName(value));
  if (key == "title") {
    if (header.version >= titledVersion) return set(header.title, parseTitle(value));
    return line.failureAt(key, titleTooEarly, words(signature, " ", titledVersion));
  }
  return line.failureAt(key, unknownField);
}

Result<void> readPuzzle(Lines& lines, const ReadOptions& options, DetailedReading& reading) {
  CORNICE_NEED(checkBoardNumber(reading.puzzles.size() + 1, lines.peek()));
  CORNICE_TRY(version, parseVersion(lines.take()));
  Header header;
  header.version = version;
  while (lines.peek().text.contains(':')) {
    CORNICE_NEED(readField(lines.take(), header));
  }
  if (!header.rules || !header.size) {
    const Line& next = lines.peek();
    return next.failure(missingField, header.rules ? "size" : "rules");
  }
  const Rules rules = *header.rules;
  CORNICE_TRY(board, readRows(lines, *header.size, drawnAlphabet, rules, options));
  offerTitle(reading, header.title.value_or(""));
  reading.puzzles.push_back({rules, std::move(board),
                             header.maxThrows.value_or(ruleSetOf(rules).defaultLimit),
                             std::string(header.name.value_or(""))});
  return {};
}

/// A header that has lost its first line must not pass for a title above a drawing.
bool recognisesText(Lines lines) {
  if (lines.peek().text.starts_with("title: \"")) lines.take();
  const std::string_view text = lines.peek().text;
  return versionOn(lines.peek()) || text.starts_with("rules:") || text.starts_with("size:") ||
         text.starts_with("max-throws:") || text.starts_with("name: \"");
}

Result<void> readText(Lines lines, const ReadOptions& options, DetailedReading& reading) {
  while (!lines.atEnd()) {
    CORNICE_NEED(readPuzzle(lines, options, reading));
  }
  return {};
}

}  // namespace

const Reader textReader{recognisesText, readText};

std::string writeText(std::span<const Puzzle> puzzles, std::string_view title) {
  std::string text;
  for (const Puzzle& puzzle : puzzles) {
    const bool titled = text.empty() && !title.empty();
    if (!text.empty()) text += '\n';
    text += words(signature, " ", titled ? titledVersion : firstVersion, "\n");
    if (titled) text += words("title: \"", title, "\"\n");
    text += words("rules: ", ruleSetOf(puzzle.rules).name, "\nsize: ", puzzle.board.width(), "x",
                  puzzle.board.height(), "\n");
    if (puzzle.maxThrows || ruleSetOf(puzzle.rules).defaultLimit) {
      text += words("max-throws: ", puzzle.maxThrows ? words(*puzzle.maxThrows) : "none", "\n");
    }
    if (!puzzle.name.empty()) text += words("name: \"", puzzle.name, "\"\n");
    writeRows(text, puzzle.board, drawnAlphabet);
  }
  return text;
}

}  // namespace cornice
