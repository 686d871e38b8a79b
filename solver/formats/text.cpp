#include "formats/text.hpp"

#include <optional>
#include <utility>

#include "formats/rows.hpp"
#include "formats/settings.hpp"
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
CORNICE_PHRASE(secondField, "second-field", "a second \"{field}\" line");
CORNICE_PHRASE(unknownField, "unknown-field",
               "unknown field: expected rules, size, max-throws or name");
CORNICE_PHRASE(missingField, "missing-field", "expected a \"{field}:\" line before the board");

constexpr std::string_view signature = "cornice";
constexpr int version = 1;

/// Each field is empty until its line has been read.
struct Header {
  std::optional<Rules> rules;
  std::optional<ClaimedSize> size;
  std::optional<std::optional<int>> maxThrows;
  std::optional<std::string_view> name;
};

/// The version on a line that opens a puzzle.
std::optional<std::int64_t> versionOn(const Line& line) {
  std::string_view rest = line.text;
  return takeWord(rest) == signature ? wholeNumber(rest) : std::nullopt;
}

Result<void> checkVersion(const Line& line) {
  const auto found = versionOn(line);
  if (found > version) {
    return line.failure(newerText, *found);
  }
  if (found != version) {
    return line.failure(expectedSignature, words(signature, " ", version));
  }
  return {};
}

Result<ClaimedSize> parseSize(std::string_view text, const Line& line) {
  if (const auto size = numberPair(text, 'x')) return ClaimedSize{size->first, size->second, line};
  return failure(expectedSizeField);
}

/// The closing quote is the line's last character, so a name needs no escapes.
Result<std::string_view> parseName(std::string_view text) {
  if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) {
    return failure(unquotedName);
  }
  const std::string_view name = text.substr(1, text.size() - 2);
  CORNICE_NEED(checkName(name));
  return name;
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
  return line.failureAt(key, unknownField);
}

Result<void> readPuzzle(Lines& lines, const ReadOptions& options, Reading& reading) {
  CORNICE_NEED(checkBoardNumber(reading.puzzles.size() + 1, lines.peek()));
  CORNICE_NEED(checkVersion(lines.take()));
  Header header;
  while (lines.peek().text.contains(':')) {
    CORNICE_NEED(readField(lines.take(), header));
  }
  if (!header.rules || !header.size) {
    const Line& next = lines.peek();
    return next.failure(missingField, header.rules ? "size" : "rules");
  }
  const Rules rules = *header.rules;
  CORNICE_TRY(board, readRows(lines, *header.size, drawnAlphabet, rules, options));
  reading.puzzles.push_back({rules, std::move(board),
                             header.maxThrows.value_or(ruleSetOf(rules).defaultLimit),
                             std::string(header.name.value_or(""))});
  return {};
}

/// A header that has lost its first line must not pass for a title above a drawing.
bool recognisesText(Lines lines) {
  const std::string_view text = lines.peek().text;
  return versionOn(lines.peek()) || text.starts_with("rules:") || text.starts_with("size:") ||
         text.starts_with("max-throws:") || text.starts_with("name: \"");
}

Result<void> readText(Lines lines, const ReadOptions& options, Reading& reading) {
  while (!lines.atEnd()) {
    CORNICE_NEED(readPuzzle(lines, options, reading));
  }
  return {};
}

}  // namespace

const Reader textReader{recognisesText, readText};

std::string writeText(std::span<const Puzzle> puzzles) {
  std::string text;
  for (const Puzzle& puzzle : puzzles) {
    if (!text.empty()) text += '\n';
    text += words(signature, " ", version, "\nrules: ", ruleSetOf(puzzle.rules).name,
                  "\nsize: ", puzzle.board.width(), "x", puzzle.board.height(), "\n");
    if (puzzle.maxThrows || ruleSetOf(puzzle.rules).defaultLimit) {
      text += words("max-throws: ", puzzle.maxThrows ? words(*puzzle.maxThrows) : "none", "\n");
    }
    if (!puzzle.name.empty()) text += words("name: \"", puzzle.name, "\"\n");
    writeRows(text, puzzle.board, drawnAlphabet);
  }
  return text;
}

}  // namespace cornice
