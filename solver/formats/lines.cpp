#include "formats/lines.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

#include "board/utf8.hpp"

namespace cornice {
namespace {

/// Removes the text up to the first `separator`, and the separator too.
std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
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
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, std::ranges::find_if(text, isBlank) - text.begin());
  text = trimmed(text.substr(word.size()));
  return word;
}

std::optional<std::int64_t> wholeNumber(std::string_view word) {
  if (word.starts_with('-')) return std::nullopt;
  std::int64_t value = 0;
  const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (problem != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return value;
}

std::string describeFirst(std::string_view text) {
  const char first = text.front();
  if (isBlank(first)) return "a blank";
  if (first > ' ' && first <= '~') return words("'", first, "'");
  if (const auto code = takeCodePoint(text)) return words("U+", hexadecimal(*code, 4));
  return words("the byte 0x", hexadecimal(static_cast<unsigned char>(first), 2));
}

int Line::columnOf(std::string_view part) const {
  int column = indent + 1;
  for (auto before = text.substr(0, part.data() - text.data()); !before.empty(); ++column) {
    takeCodePoint(before);
  }
  return column;
}

Lines::Lines(std::string_view input) : rest_(input), cutOff_(input.substr(input.size())) { take(); }

Line Lines::take() {
  const Line taken = current_;
  current_ = {.text = {}, .number = taken.number + 1};
  for (int number = current_.number; !stretch_.empty() || !rest_.empty(); ++number) {
    const std::string_view raw = takeRaw();
    if (const std::string_view text = trimmed(raw); !text.empty()) {
      current_ = {text, number, static_cast<int>(text.data() - raw.data()),
                  std::to_address(raw.end()) == cutOff_.data()};
      break;
    }
  }
  return taken;
}

void Lines::endBefore(const Line& line) {
  const char* const end = line.text.data();
  cutOff_ = {end, std::to_address(cutOff_.end())};
  for (std::string_view* part : {&stretch_, &rest_}) {
    if (!part->empty()) *part = part->substr(0, std::max<std::ptrdiff_t>(end - part->data(), 0));
  }
  if (current_.number == line.number) current_.text = {};
}

std::string_view Lines::takeRaw() {
  if (stretch_.empty()) stretch_ = takeUntil(rest_, '\n');
  return takeUntil(stretch_, '\r');
}

}  // namespace cornice
