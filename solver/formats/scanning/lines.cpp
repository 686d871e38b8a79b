#include "formats/scanning/lines.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <memory>

#include "support/phrase.hpp"
#include "support/utf8.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(symbolSpace, "symbol-space", "a space");
CORNICE_PHRASE(symbolQuoted, "symbol-quoted", "'{symbol}'");
CORNICE_PHRASE(symbolTab, "symbol-tab", "a tab");
CORNICE_PHRASE(symbolCodePoint, "symbol-code-point", "U+{digits}");
CORNICE_PHRASE(symbolByte, "symbol-byte", "the byte 0x{digits}");

/// Leading zeros never overflow, so without this they could take all of an input.
constexpr std::size_t longestNumber = 100;

constexpr auto isAsciiByte = [](unsigned char byte) { return byte < 0x80; };
constexpr auto isWhiteSpace = oneOf<' ', '\t', '\n', '\r'>;

/// A CRLF counts once.
int lineEndsIn(std::string_view space) {
  if (space.empty()) return 0;
  int ends = static_cast<int>(isLineEnd(space.back()));
  for (std::size_t first = 0; first + 1 < space.size(); first += 240) {
    // A count of one byte lets the vector unit take sixteen at a time.
    unsigned char some = 0;
    const char* const end = &space[std::min(first + 240, space.size() - 1)];
    for (const char* at = &space[first]; at != end; ++at) {
      some += (at[0] == '\n') | ((at[0] == '\r') & (at[1] != '\n'));
    }
    ends += some;
  }
  return ends;
}

std::string hexadecimal(std::uint32_t value, int leastDigits) {
  std::string digits;
  for (; value > 0 || digits.size() < leastDigits; value /= 16) {
    digits.insert(digits.begin(), "0123456789ABCDEF"[value % 16]);
  }
  return digits;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  takeLeading(text, isBlank);
  text.remove_suffix(trailing(text, isBlank).size());
  return text;
}

std::string_view takeWord(std::string_view& text) {
  const std::string_view word = takeLeading(text, std::not_fn(isBlank));
  takeLeading(text, isBlank);
  return word;
}

std::optional<std::int64_t> wholeNumber(std::string_view word) {
  if (word.starts_with('-') || word.size() > longestNumber) return std::nullopt;
  std::int64_t value = 0;
  const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (problem != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return value;
}

Message describeSymbol(std::string_view symbol) {
  return symbol == " " ? say(symbolSpace) : say(symbolQuoted, symbol);
}

Message describeFirst(std::string_view text) {
  const char first = text.front();
  if (first == '\t') return say(symbolTab);
  if (first >= ' ' && first <= '~') return describeSymbol(text.substr(0, 1));
  if (const auto code = takeCodePoint(text)) return say(symbolCodePoint, hexadecimal(*code, 4));
  return say(symbolByte, hexadecimal(static_cast<unsigned char>(first), 2));
}

bool isAscii(std::string_view text) { return leading(text, isAsciiByte).size() == text.size(); }

int characterCount(std::string_view text) {
  int count = takeLeading(text, isAsciiByte).size();
  for (; !text.empty(); ++count) takeCodePoint(text);
  return count;
}

int Line::columnOf(std::string_view part) const {
  return indent + 1 + characterCount(text.substr(0, part.data() - text.data()));
}

std::unexpected<Error> failureAt(TextPlace place, const Message& reason) {
  std::unexpected<Error> failed = failure(reason);
  failed.error().line = place.line;
  failed.error().column = place.column;
  return failed;
}

std::unexpected<Error> Line::failureAt(std::string_view part, const Message& reason) const {
  return cornice::failureAt({number, columnOf(part)}, reason);
}

Lines::Lines(std::string_view input) : rest_(input), cutOff_(input.substr(input.size())) { take(); }

Line Lines::take() {
  Line taken = current_;
  const std::string_view space = taken.after = takeLeading(rest_, isWhiteSpace);
  if (rest_.empty()) {
    current_ = {.text = {}, .number = taken.number + 1};
    return taken;
  }
  const std::string_view raw = givesWords_ ? leading(rest_, std::not_fn(isWhiteSpace))
                                           : leading(rest_, std::not_fn(isLineEnd));
  current_ = {.text = raw.substr(0, raw.size() - trailing(raw, isBlank).size()),
              .number = std::max(taken.number, 1) + lineEndsIn(space),
              .indent = static_cast<int>(trailing(space, isBlank).size()),
              .unfinished = raw.size() == rest_.size(),
              .before = space};
  if (current_.number == taken.number) current_.indent += taken.endColumn() - 1;
  rest_.remove_prefix(current_.text.size());
  return taken;
}

Lines Lines::inWords() const {
  Lines words = *this;
  words.givesWords_ = true;
  if (atEnd()) return words;
  words.current_.text = leading(current_.text, std::not_fn(isBlank));
  words.rest_ = {std::to_address(words.current_.text.end()), std::to_address(rest_.end())};
  return words;
}

void Lines::endBefore(const Line& line) {
  const char* const end = line.text.data();
  cutOff_ = {end, std::to_address(cutOff_.end())};
  rest_ = rest_.substr(0, std::max<std::ptrdiff_t>(end - rest_.data(), 0));
  if (current_.number == line.number) current_.text = {};
}

}  // namespace cornice
