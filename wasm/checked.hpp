#pragma once

// Embind turns NaN into 0 and 2^32 + 5 into 5, and throws through C++ frames without unwinding
// them. So arguments arrive as `val`, and each is checked here. `name` is what the error calls it.

#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "board/error.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice::js {

using emscripten::val;

/// "width must be a whole number, not NaN".
std::unexpected<Error> mustBe(std::string_view name, const Message& wanted, const val& found);

/// "walls[3]".
std::string itemName(std::string_view name, std::size_t index);

bool isAbsent(const val& value);
bool isObject(const val& value);
bool isBytes(const val& value);

Result<void> needObject(const val& value, std::string_view name);
Result<void> needArray(const val& value, std::string_view name);
Result<void> needLength(const val& list, std::string_view name, int length);

/// Refuses any other key, so that a misspelt option is not passed over. The message offers only the
/// first `offered`.
Result<void> needKeysAmong(const val& object, std::span<const std::string_view> keys, int offered);

Result<int> integerFrom(const val& value, std::string_view name);
Result<std::uint32_t> unsignedFrom(const val& value, std::string_view name);
Result<bool> flagFrom(const val& value, std::string_view name);
/// In UTF-8.
Result<std::string> textFrom(const val& value, std::string_view name);
/// Its place among `spellings`.
Result<int> choiceFrom(const val& value, std::string_view name,
                       std::span<const std::string_view> spellings);

/// Copies a `Uint8Array`, up to one byte past the input limit: enough for the library to refuse it.
std::string copyOfBytes(const val& bytes);

/// Each in double quotes.
std::string quotedList(std::span<const std::string_view> spellings, std::string_view separator);

}  // namespace cornice::js
