#pragma once

#include <string>
#include <string_view>

#include "support/utf8.hpp"

namespace cornice::test {

/// Only for characters below U+10000.
inline std::string inUtf16(std::string_view text, bool bigEndian) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t code = takeCodePoint(text).value();
    for (const bool high : {bigEndian, !bigEndian}) bytes += static_cast<char>(code >> 8 * high);
  }
  return bytes;
}

}  // namespace cornice::test
