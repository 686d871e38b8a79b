#include "checked.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "board/limits.hpp"
#include "support/words.hpp"

namespace cornice::js {
namespace {

CORNICE_PHRASE(badArgument, "argument-wrong", "{name} must be {wanted}, not {found}");
CORNICE_PHRASE(outOfRange, "argument-out-of-range", "{name} is out of range: {found}");
CORNICE_PHRASE(wrongLength, "argument-length", "{name} must have the length {wanted}, not {found}");
CORNICE_PHRASE(unknownOption, "argument-unknown",
               "an option must be one of {options}, not {found}");

CORNICE_PHRASE(literally, "argument-literal", "{value}");
CORNICE_PHRASE(ofType, "argument-of-type", "a {type}");
CORNICE_PHRASE(anArray, "argument-array", "an array");
CORNICE_PHRASE(anObject, "argument-object", "an object");
CORNICE_PHRASE(aWholeNumber, "argument-whole-number", "a whole number");
CORNICE_PHRASE(anUnsigned, "argument-unsigned", "a whole number from 0 to {most}");
CORNICE_PHRASE(aFlag, "argument-flag", "true or false");
CORNICE_PHRASE(oneOf, "argument-choice", "one of {choices}");

/// Never calls a method of the value, which might throw.
Message describe(const val& value) {
  constexpr int longestQuote = 40;
  if (value.isString()) {
    return say(literally,
               words('"', *textFrom(value.call<val>("slice", 0, longestQuote), ""), '"'));
  }
  if (value.isNumber() || isAbsent(value)) {
    return say(literally, val::global("String")(value).as<std::string>());
  }
  if (value.isArray()) return say(anArray);
  return isObject(value) ? say(anObject) : say(ofType, value.typeOf().as<std::string>());
}

double numberOrNan(const val& value) { return value.isNumber() ? value.as<double>() : NAN; }

}  // namespace

std::unexpected<Error> mustBe(std::string_view name, const Message& wanted, const val& found) {
  return failure(badArgument, name, wanted, describe(found));
}

std::string itemName(std::string_view name, std::size_t index) {
  return words(name, "[", index, "]");
}

bool isAbsent(const val& value) { return value.isUndefined() || value.isNull(); }

bool isObject(const val& value) {
  return !value.isNull() && !value.isArray() && value.typeOf().as<std::string>() == "object";
}

bool isBytes(const val& value) {
  // `instanceof` would refuse an array from another frame.
  static const val isView = val::global("ArrayBuffer")["isView"];
  static const val tag = val::global("Symbol")["toStringTag"];
  return isView(value).isTrue() && value[tag].strictlyEquals(val("Uint8Array"));
}

Result<void> needObject(const val& value, std::string_view name) {
  if (!isObject(value)) return mustBe(name, say(anObject), value);
  return {};
}

Result<void> needArray(const val& value, std::string_view name) {
  if (!value.isArray()) return mustBe(name, say(anArray), value);
  return {};
}

Result<void> needLength(const val& list, std::string_view name, int length) {
  const val found = list["length"];
  if (numberOrNan(found) != length) return failure(wrongLength, name, length, describe(found));
  return {};
}

Result<void> needKeysAmong(const val& object, std::span<const std::string_view> keys) {
  const val given = val::global("Object").call<val>("keys", object);
  for (int index = 0; index < given["length"].as<int>(); ++index) {
    if (choiceFrom(given[index], "", keys)) continue;
    return failure(unknownOption, quotedList(keys, ", "), describe(given[index]));
  }
  return {};
}

Result<double> numberFrom(const val& value, std::string_view name) {
  const double number = numberOrNan(value);
  if (std::isnan(number)) return mustBe(name, say(ofType, "number"), value);
  return number;
}

Result<int> integerFrom(const val& value, std::string_view name) {
  const double number = numberOrNan(value);
  if (number != std::trunc(number)) return mustBe(name, say(aWholeNumber), value);
  if (std::abs(number) > std::numeric_limits<int>::max()) {
    return failure(outOfRange, name, describe(value));
  }
  return static_cast<int>(number);
}

Result<std::uint32_t> unsignedFrom(const val& value, std::string_view name) {
  constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
  const double number = numberOrNan(value);
  if (number != std::trunc(number) || number < 0 || number > most) {
    return mustBe(name, say(anUnsigned, most), value);
  }
  return static_cast<std::uint32_t>(number);
}

Result<bool> flagFrom(const val& value, std::string_view name) {
  if (!value.isTrue() && !value.isFalse()) return mustBe(name, say(aFlag), value);
  return value.isTrue();
}

Result<std::string> textFrom(const val& value, std::string_view name) {
  if (!value.isString()) return mustBe(name, say(ofType, "string"), value);
  // Embind's own conversion is slow, and swallows the character after a lone surrogate.
  static const val encoder = val::global("TextEncoder").new_();
  return copyOfBytes(encoder.call<val>("encode", value));
}

Result<int> choiceFrom(const val& value, std::string_view name,
                       std::span<const std::string_view> spellings) {
  // For one word Embind's conversion is the quicker, and no spelling has what it would get wrong.
  constexpr int longestSpelling = 64;
  const bool isWord = value.isString() && value["length"].as<int>() <= longestSpelling;
  const auto found = std::ranges::find(spellings, isWord ? value.as<std::string>() : "");
  if (found == spellings.end()) return mustBe(name, say(oneOf, quotedList(spellings, ", ")), value);
  return static_cast<int>(found - spellings.begin());
}

std::string copyOfBytes(const val& bytes) {
  const auto size =
      static_cast<std::size_t>(std::min<double>(bytes["length"].as<double>(), maxInputBytes + 1));
  // Not filled first: compiled for size, that would go a byte at a time.
  std::string copy;
  copy.resize_and_overwrite(size, [size](char* /*bytes*/, std::size_t /*room*/) { return size; });
  // An array that was transferred to a worker is empty, and throws when it is touched.
  if (size == 0) return copy;
  const val view(emscripten::typed_memory_view(size, reinterpret_cast<std::uint8_t*>(copy.data())));
  view.call<void>("set", bytes.call<val>("subarray", 0, size));
  return copy;
}

std::string quotedList(std::span<const std::string_view> spellings, std::string_view separator) {
  std::string list;
  for (const std::string_view spelling : spellings) {
    list += words(list.empty() ? "" : separator, '"', spelling, '"');
  }
  return list;
}

}  // namespace cornice::js
