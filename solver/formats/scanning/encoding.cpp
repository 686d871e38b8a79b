#include "formats/scanning/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <locale>
#include <optional>
#include <utility>

#include "formats/scanning/lines.hpp"
#include "support/utf8.hpp"

namespace cornice {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";
constexpr std::string_view replacementCharacter = "\uFFFD";
constexpr char controlZ = '\x1a';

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

// These facets are deprecated with no successor, but they stay in C++26, need no locale and throw
// nothing. `iconv` would add its tables of Asian encodings to the page.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
template <typename Unit>
struct Utf8Facet : std::codecvt<Unit, char, std::mbstate_t> {};
#pragma GCC diagnostic pop

/// A unit that is no character, such as half of a pair, becomes U+FFFD.
template <typename Unit>
std::string toUtf8(std::basic_string_view<Unit> units) {
  const Utf8Facet<Unit> facet;
  std::string text(units.size() * (sizeof(Unit) + 1), '\0');
  const Unit* from = units.data();
  const Unit* const last = from + units.size();
  char* to = text.data();
  while (from != last) {
    std::mbstate_t state{};
    facet.out(state, from, last, from, to, text.data() + text.size(), to);
    if (from == last) break;
    to = std::ranges::copy(replacementCharacter, to).out;
    ++from;
  }
  text.resize(to - text.data());
  return text;
}

std::string fromUtf16(std::string_view bytes, std::endian order) {
  std::u16string units(bytes.size() / 2, u'\0');
  std::memcpy(units.data(), bytes.data(), 2 * units.size());
  if (order != std::endian::native) {
    for (char16_t& unit : units) unit = std::byteswap(unit);
  }
  std::string text = toUtf8<char16_t>(units);
  if (bytes.size() % 2 != 0 && !bytes.ends_with(controlZ)) text += replacementCharacter;
  return text;
}

/// What is left of `rest` once a name, a note or a title has been passed, if `line` is the part
/// before its first quote.
std::string_view pastName(std::string_view line, std::string_view rest) {
  line = trimmed(line);
  if (!line.starts_with("name") && !line.starts_with("note") && !line.starts_with("title"))
    return rest;
  return rest.substr(leading(rest, std::not_fn(isLineEnd)).rfind('"') + 1);
}

bool isInvisible(char32_t code) {
  return (code >= 0x200b && code <= 0x200f) || (code >= 0x202a && code <= 0x202e) ||
         code == 0x2060 || code == 0xfeff;
}

/// The ASCII character that `code` is another form of, or 0.
char plainFormOf(char32_t code) {
  if (code >= 0xff01 && code <= 0xff5e) return static_cast<char>(code - 0xff01 + '!');
  if (code == U'−') return '-';
  // A lone 0xA0 is the non-breaking space of the Windows code pages.
  const bool space = code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f ||
                     code == 0x205f || code == 0x3000;
  return space ? ' ' : '\0';
}

/// In place, since no character grows.
void makePlain(std::string& text) {
  std::string_view rest = text;
  char* end = text.data();
  // Null once the line has had a quote.
  char* line = end;
  while (!rest.empty()) {
    const char* byte = rest.data();
    const char32_t code = takeCodePoint(rest).value_or(static_cast<unsigned char>(*byte));
    if (isInvisible(code)) continue;
    if (const char plain = plainFormOf(code)) {
      *end++ = plain;
      continue;
    }
    // A puzzle's name is kept as it is.
    if (code == '"' && line != nullptr) rest = pastName({std::exchange(line, nullptr), end}, rest);
    while (byte != rest.data()) *end++ = *byte++;
    if (code == '\n' || code == '\r') line = end;
  }
  text.resize(end - text.data());
}

}  // namespace

std::string utf8Of(char32_t code) { return toUtf8<char32_t>({&code, 1}); }

std::string_view decodedText(std::string_view bytes, std::string& storage) {
  if (const auto order = utf16Order(bytes)) bytes = storage = fromUtf16(bytes, *order);
  while (bytes.starts_with(byteOrderMark)) bytes.remove_prefix(byteOrderMark.size());
  return bytes;
}

std::string_view plainText(std::string_view input, std::string& storage) {
  input = decodedText(input, storage);
  if (!isAscii(input)) {
    storage = input;
    makePlain(storage);
    input = storage;
  }
  const std::string_view body = input.substr(0, input.size() - trailing(input, isLineEnd).size());
  return body.ends_with(controlZ) ? body.substr(0, body.size() - 1) : input;
}

}  // namespace cornice
