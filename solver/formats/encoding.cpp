#include "formats/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "board/utf8.hpp"
#include "formats/lines.hpp"

namespace cornice {
namespace {

/// Without a mark, the zero bytes of spaces, digits and line ends give UTF-16 away.
std::optional<std::endian> utf16Order(std::string_view input) {
  if (input.starts_with("\xff\xfe")) return std::endian::little;
  if (input.starts_with("\xfe\xff")) return std::endian::big;
  const std::string_view opening = input.substr(0, std::size_t{1} << 14);
  if (!opening.contains('\0')) return std::nullopt;
  // The high byte is 0 for ASCII and 0x25 for block characters.
  std::array<std::size_t, 2> high{};
  for (std::size_t at = 0; at < opening.size(); ++at) {
    if (opening[at] == 0 || opening[at] == 0x25) ++high[at % 2];
  }
  if (high[0] == high[1] || 3 * std::max(high[0], high[1]) < opening.size()) return std::nullopt;
  return high[1] > high[0] ? std::endian::little : std::endian::big;
}

std::string fromUtf16(std::string_view input, std::endian order) {
  const std::size_t low = order == std::endian::little ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(input[at + low]) |
           static_cast<unsigned char>(input[at + 1 - low]) << 8;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < input.size(); at += 2) {
    char32_t code = unit(at);
    if (code >> 10 == 0x36 && at + 3 < input.size() && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
    }
    if (code < 0x80) {
      text += static_cast<char>(code);
    } else {
      text += utf8Of(code);
    }
  }
  if (input.size() % 2 != 0 && !input.ends_with('\x1a')) text += "\uFFFD";
  return text;
}

std::string withOrdinarySpaces(std::string_view rest) {
  std::string text;
  text.reserve(rest.size());
  for (bool firstQuote = true; !rest.empty();) {
    const std::string_view before = rest;
    const std::optional<char32_t> code = takeCodePoint(rest);
    // A lone 0xA0 is the non-breaking space of the Windows code pages.
    if (code == 0xa0 || code == 0x2007 || code == 0x202f || (!code && before[0] == '\xa0')) {
      text += ' ';
      continue;
    }
    if (code == '\n' || code == '\r') firstQuote = true;
    if (code == '"' && std::exchange(firstQuote, false)) {
      // A puzzle's name keeps its spaces as they are.
      const std::string_view line = std::string_view(text).substr(text.find_last_of("\r\n") + 1);
      if (trimmed(line).starts_with("name")) {
        rest = before.substr(before.substr(0, before.find_first_of("\r\n")).rfind('"') + 1);
      }
    }
    for (const char byte : before.substr(0, before.size() - rest.size())) text += byte;
  }
  return text;
}

}  // namespace

std::string utf8Of(char32_t code) {
  if (code < 0x80) return {static_cast<char>(code)};
  const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  std::string bytes{static_cast<char>(0xff80 >> trailing | code >> 6 * trailing)};
  for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
    bytes += static_cast<char>(0x80 | (code >> shift & 0x3f));
  }
  return bytes;
}

std::string_view plainText(std::string_view input, std::string& storage) {
  if (const auto order = utf16Order(input)) input = storage = fromUtf16(input, *order);
  if (input.contains('\xa0') || input.contains("\xe2\x80")) {
    input = storage = withOrdinarySpaces(input);
  }
  constexpr std::string_view byteOrderMark = "\uFEFF";
  constexpr char controlZ = '\x1a';
  while (input.starts_with(byteOrderMark)) input.remove_prefix(byteOrderMark.size());
  const std::size_t last = input.find_last_not_of("\r\n");
  return last != std::string_view::npos && input[last] == controlZ ? input.substr(0, last) : input;
}

}  // namespace cornice
