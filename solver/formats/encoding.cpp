#include "formats/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <optional>
#include <utility>

#include "formats/lines.hpp"
#include "support/utf8.hpp"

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

/// Writes one to four bytes, and gives their end.
char* putUtf8(char* at, char32_t code) {
  const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  *at++ = static_cast<char>(following == 0 ? code : 0xff80 >> following | code >> 6 * following);
  if (following > 2) *at++ = static_cast<char>(0x80 | (code >> 12 & 0x3f));
  if (following > 1) *at++ = static_cast<char>(0x80 | (code >> 6 & 0x3f));
  if (following > 0) *at++ = static_cast<char>(0x80 | (code & 0x3f));
  return at;
}

std::string fromUtf16(std::string_view input, std::endian order) {
  const std::size_t low = order == std::endian::little ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(input[at + low]) |
           static_cast<unsigned char>(input[at + 1 - low]) << 8;
  };
  std::string text;
  text.resize_and_overwrite(input.size() / 2 * 3, [&](char* begin, std::size_t /*room*/) {
    char* end = begin;
    for (std::size_t at = 0; at + 1 < input.size(); at += 2) {
      char32_t code = unit(at);
      if (code >> 10 == 0x36 && at + 3 < input.size() && unit(at + 2) >> 10 == 0x37) {
        at += 2;
        code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
      }
      end = putUtf8(end, code);
    }
    return end - begin;
  });
  if (input.size() % 2 != 0 && !input.ends_with('\x1a')) text += "\uFFFD";
  return text;
}

/// What is left of `rest` once a name has been passed, if `line` is the part before its first
/// quote.
std::string_view pastName(std::string_view line, std::string_view rest) {
  if (!trimmed(line).starts_with("name")) return rest;
  return rest.substr(leading(rest, std::not_fn(isLineEnd)).rfind('"') + 1);
}

/// In place, since no character grows.
void makeSpacesOrdinary(std::string& text) {
  std::string_view rest = text;
  char* end = text.data();
  // Null once the line has had a quote.
  char* line = end;
  while (!rest.empty()) {
    const char* byte = rest.data();
    const char32_t code = takeCodePoint(rest).value_or(static_cast<unsigned char>(*byte));
    // A lone 0xA0 is the non-breaking space of the Windows code pages.
    if (code == 0xa0 || code == 0x2007 || code == 0x202f) {
      *end++ = ' ';
      continue;
    }
    // A puzzle's name keeps its spaces as they are.
    if (code == '"' && line != nullptr) rest = pastName({std::exchange(line, nullptr), end}, rest);
    while (byte != rest.data()) *end++ = *byte++;
    if (code == '\n' || code == '\r') line = end;
  }
  text.resize(end - text.data());
}

}  // namespace

std::string utf8Of(char32_t code) {
  std::array<char, 4> bytes{};
  return {bytes.data(), putUtf8(bytes.data(), code)};
}

std::string_view plainText(std::string_view input, std::string& storage) {
  if (const auto order = utf16Order(input)) input = storage = fromUtf16(input, *order);
  // The last byte of each such space.
  if (input.contains('\xa0') || input.contains('\x87') || input.contains('\xaf')) {
    if (input.data() != storage.data()) storage = input;
    makeSpacesOrdinary(storage);
    input = storage;
  }
  constexpr std::string_view byteOrderMark = "\uFEFF";
  constexpr char controlZ = '\x1a';
  while (input.starts_with(byteOrderMark)) input.remove_prefix(byteOrderMark.size());
  const std::string_view body = input.substr(0, input.size() - trailing(input, isLineEnd).size());
  return body.ends_with(controlZ) ? body.substr(0, body.size() - 1) : input;
}

}  // namespace cornice
