#pragma once

// Embind turns NaN into 0 and 2^32 + 5 into 5, and throws through C++ frames without unwinding
// them. So arguments arrive as `val`, and each is checked here. `what` names it in the error.

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "board/error.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice::js {

using emscripten::val;

/// "width must be a whole number, not NaN".
std::unexpected<Error> mustBe(std::string_view what, std::string_view wanted, const val& found);

Result<val> objectFrom(const val& value, std::string_view what);
/// An object with no keys but `names`, so that a misspelt option is not passed over.
Result<val> optionsFrom(const val& value, const std::vector<std::string_view>& names);
Result<int> integerFrom(const val& value, std::string_view what);
Result<bool> flagFrom(const val& value, std::string_view what);
/// In UTF-8.
Result<std::string> textFrom(const val& value, std::string_view what);

bool isBytes(const val& value);

/// Copies a `Uint8Array`, up to one byte past the input limit: enough for the library to refuse it.
std::string copyOfBytes(const val& bytes);

template <typename Convert>
using Converted = std::invoke_result_t<Convert, val, std::string_view>::value_type;

/// Empty for `undefined` and `null`.
template <typename Convert>
Result<std::optional<Converted<Convert>>> optionalFrom(const val& value, std::string_view what,
                                                       Convert convert) {
  if (value.isUndefined() || value.isNull()) return std::nullopt;
  return convert(value, what).transform([](auto found) { return std::optional(found); });
}

/// The item of `items` that `nameOf` spells as `value`.
template <typename Items>
Result<typename Items::value_type> choiceFrom(const val& value, std::string_view what,
                                              const Items& items, auto nameOf) {
  const std::string spelled = textFrom(value, what).value_or("");
  std::string names;
  for (const auto& item : items) {
    if (nameOf(item) == spelled) return item;
    names += words(names.empty() ? "one of " : ", ", '"', nameOf(item), '"');
  }
  return mustBe(what, names, value);
}

}  // namespace cornice::js
