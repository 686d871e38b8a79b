#include "formats/link/alphabet.hpp"

#include <array>
#include <cstdint>

namespace cornice {
namespace {

constexpr auto crcOfByte = [] {
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; std::uint32_t& crc : table) {
    crc = byte++;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
  }
  return table;
}();

}  // namespace

std::uint32_t crcOf(std::string_view text) {
  std::uint32_t crc = 0xffffffff;
  for (const unsigned char byte : text) crc = (crc >> 8) ^ crcOfByte[(crc ^ byte) & 0xff];
  return ~crc;
}

std::string toBase64Url(std::string_view bytes) {
  std::string text;
  std::uint32_t bits = 0;
  int pending = 0;
  for (const unsigned char byte : bytes) {
    bits = bits << 8 | byte;
    for (pending += 8; pending >= 6; pending -= 6) text += linkAlphabet[bits >> (pending - 6) & 63];
  }
  if (pending > 0) text += linkAlphabet[bits << (6 - pending) & 63];
  return text;
}

std::optional<std::string> fromBase64Url(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int pending = 0;
  for (const char character : text) {
    const std::size_t digit = linkAlphabet.find(character);
    if (digit == std::string_view::npos) return std::nullopt;
    bits = bits << 6 | digit;
    pending += 6;
    if (pending >= 8) {
      pending -= 8;
      bytes += static_cast<char>(bits >> pending);
      bits &= (1U << pending) - 1;
    }
  }
  if (pending == 6 || bits != 0) return std::nullopt;
  return bytes;
}

std::string linkChecksum(std::string_view text) {
  std::string digits;
  for (std::uint32_t crc = crcOf(text); digits.size() < linkChecksumLength; crc /= 62) {
    digits.insert(digits.begin(), linkAlphabet[crc % 62]);
  }
  return digits;
}

}  // namespace cornice
