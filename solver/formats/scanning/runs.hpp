#pragma once

// An input may be 64 MiB of one byte, and each reader that looks ahead crosses it again. These
// loops have no branch for a byte, so the compiler gives them to the vector unit.

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace cornice {

template <char... Bytes>
inline constexpr auto oneOf = [](char byte) { return (... | (byte == Bytes)) != 0; };

/// How many bytes from `begin` on pass the test.
std::size_t runLength(const auto& begin, const auto& end, auto test) {
  constexpr int block = 64;
  auto at = begin;
  const auto step = [&] {
    const auto stop = at + std::min<std::ptrdiff_t>(end - at, block);
    while (at != stop && test(*at)) ++at;
  };
  // Most runs are short.
  step();
  if (at - begin < block) return at - begin;
  for (; end - at >= block; at += block) {
    unsigned char strangers = 0;
    for (int index = 0; index < block; ++index) strangers |= static_cast<int>(!test(at[index]));
    if (strangers != 0) break;
  }
  step();
  return at - begin;
}

/// The bytes at the front of `text` that pass the test.
std::string_view leading(std::string_view text, auto test) {
  return text.substr(0, runLength(text.begin(), text.end(), test));
}

/// The bytes at the end of `text` that pass the test.
std::string_view trailing(std::string_view text, auto test) {
  return text.substr(text.size() - runLength(text.rbegin(), text.rend(), test));
}

/// Removes the bytes at the front of `text` that pass the test.
std::string_view takeLeading(std::string_view& text, auto test) {
  const std::string_view run = leading(text, test);
  text.remove_prefix(run.size());
  return run;
}

}  // namespace cornice
