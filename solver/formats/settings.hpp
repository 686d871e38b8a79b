#pragma once

// Values that are spelled the same in a `text` header and on the command line.

#include <optional>
#include <string>
#include <string_view>

#include "board/error.hpp"
#include "board/puzzle.hpp"

namespace cornice {

/// "maze|curling".
std::string ruleChoices();

Result<Rules> parseRules(std::string_view text);

/// A number of throws, or `none`.
Result<std::optional<int>> parseThrowLimit(std::string_view text);

}  // namespace cornice
