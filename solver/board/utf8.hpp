#pragma once

#include <bit>
#include <optional>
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

}  // namespace cornice
