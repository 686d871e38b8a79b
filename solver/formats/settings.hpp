#pragma once

// Values as a `text` header and the command line spell them.

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "board/error.hpp"
#include "board/puzzle.hpp"
#include "formats/detailed_reading.hpp"
#include "support/words.hpp"

namespace cornice {

/// "wall", "open", "start" or "goal", or else a special square's symbol.
std::string nameOf(Meaning meaning);

/// The reverse. The symbols of a `text` file serve for the first four too.
Result<Meaning> parseMeaning(std::string_view text);

/// In the order of `Format`.
inline constexpr std::array<std::string_view, 4> formatNames{"judge", "text", "link", "svg"};

/// The names of the items, as in "maze|curling".
std::string choicesOf(const auto& items, auto name) {
  std::string choices;
  for (const auto& item : items) {
    choices += words(choices.empty() ? "" : "|", std::invoke(name, item));
  }
  return choices;
}

std::string ruleChoices();

Result<Rules> parseRules(std::string_view text);

/// "none|king|octile".
std::string diagonalsChoices();

Result<Diagonals> parseDiagonals(std::string_view text);

/// "judge|text|link|svg".
std::string formatChoices();

Result<Format> parseFormat(std::string_view text);

/// Two whole numbers, as in `9x5` or `3,4`.
std::optional<std::pair<std::int64_t, std::int64_t>> numberPair(std::string_view text,
                                                                char separator);

/// A number of throws, or `none`.
Result<std::optional<int>> parseThrowLimit(std::string_view text);

}  // namespace cornice
