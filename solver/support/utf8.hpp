#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>

namespace cornice {

/// Removes the first character from a text that is not empty. A malformed sequence loses one byte
/// and gives nothing.
constexpr std::optional<char32_t> takeCodePoint(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  const int trailing = std::countl_one(lead) - 1;
  if (trailing < 1 || trailing > 3 || text.size() < trailing) return std::nullopt;
  char32_t code = lead & (0x3f >> trailing);
  for (const char byte : text.substr(0, trailing)) {
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    code = code << 6 | (byte & 0x3f);
  }
  const char32_t smallest = trailing == 1 ? 0x80 : trailing == 2 ? 0x800 : 0x10000;
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  if (code < smallest || code > 0x10ffff || surrogate) return std::nullopt;
  text.remove_prefix(trailing);
  return code;
}

/// Another program's text, made safe for a terminal: at most `mostCharacters` and an ellipsis, with
/// a replacement for each control character and malformed byte.
inline std::string printable(std::string_view text, int mostCharacters) {
  std::string shown;
  for (; !text.empty() && mostCharacters > 0; --mostCharacters) {
    const std::string_view before = text;
    const char32_t code = takeCodePoint(text).value_or(0);
    const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
    shown += control ? "\uFFFD" : before.substr(0, before.size() - text.size());
  }
  return text.empty() ? shown : shown + "…";
}

}  // namespace cornice
