#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "board/direction.hpp"

namespace cornice {

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
inline void append(std::string& text, std::integral auto part) { text += std::to_string(part); }
inline void append(std::string& text, Square part) {
  text += std::to_string(part.x) + ',' + std::to_string(part.y);
}

/// Joins text, numbers and squares. `std::format` would double the WebAssembly module's size.
template <typename... Parts>
std::string words(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

/// "1 throw", "2 throws".
inline std::string counted(std::int64_t count, std::string_view noun) {
  return words(count, " ", noun, count == 1 ? "" : "s");
}

}  // namespace cornice
