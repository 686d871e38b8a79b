#pragma once

// The checks on what the public functions are given. Embind would turn NaN into 0 and 2^32 + 5
// into 5, and throw with no code. `name` is what the error calls the value.

#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice::js {

using emscripten::val;
using Spellings = std::vector<std::string_view>;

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
Result<void> needKeysAmong(const val& object, std::span<const std::string_view> keys);

Result<double> numberFrom(const val& value, std::string_view name);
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
