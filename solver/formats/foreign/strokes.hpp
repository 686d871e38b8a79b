#pragma once

// Characters that draw thin lines.

#include <string_view>

namespace cornice {

/// A stroke has an arm towards each side of its character that it touches.
inline constexpr int upArm = 1;
inline constexpr int rightArm = 2;
inline constexpr int downArm = 4;
inline constexpr int leftArm = 8;
inline constexpr int uprightArms = upArm | downArm;
inline constexpr int levelArms = leftArm | rightArm;

/// Light, heavy, double, dashed or rounded.
constexpr bool isBoxLine(char32_t code) {
  return code >= U'─' && code <= U'╿' && (code < U'╱' || code > U'╳');
}

/// 0 for a character that is no stroke.
constexpr int armsOf(char32_t code) {
  // A hexadecimal digit for each character, from U+2500 on.
  constexpr std::string_view boxArms =
      "AA55AA55AA556666CCCC333399997777"
      "7777DDDDDDDDEEEEEEEEBBBBBBBBFFFF"
      "FFFFFFFFFFFFAA55A5666CCC33399977"
      "7DDDEEEBBBFFF6C9300081248124A5A5";
  if (isBoxLine(code)) {
    const char digit = boxArms[code - U'─'];
    return digit < 'A' ? digit - '0' : digit - 'A' + 10;
  }
  if (code == '-' || code == '_') return levelArms;
  if (code == '|') return uprightArms;
  return code == '+' ? levelArms | uprightArms : 0;
}

}  // namespace cornice
