#include "checked.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>

#include "board/limits.hpp"

namespace cornice::js {
namespace {

/// Never calls a method of the value, which might throw.
std::string describe(const val& value) {
  constexpr int longestQuote = 40;
  if (value.isString()) {
    return words('"', *textFrom(value.call<val>("slice", 0, longestQuote), ""), '"');
  }
  if (value.isNumber() || value.isNull() || value.isUndefined()) {
    return val::global("String")(value).as<std::string>();
  }
  if (value.isArray()) return "an array";
  const auto type = value.typeOf().as<std::string>();
  return words(type == "object" ? "an " : "a ", type);
}

}  // namespace

std::unexpected<Error> mustBe(std::string_view what, std::string_view wanted, const val& found) {
  return failure(what, " must be ", wanted, ", not ", describe(found));
}

Result<val> objectFrom(const val& value, std::string_view what) {
  if (value.isNull() || value.isArray() || value.typeOf().as<std::string>() != "object") {
    return mustBe(what, "an object", value);
  }
  return value;
}

Result<val> optionsFrom(const val& value, const std::vector<std::string_view>& names) {
  CORNICE_TRY(options, objectFrom(value, "the options"));
  const val keys = val::global("Object").call<val>("keys", options);
  for (int index = 0; index < keys["length"].as<int>(); ++index) {
    const auto known = choiceFrom(keys[index], "an option", names, std::identity{});
    if (!known) return std::unexpected(known.error());
  }
  return options;
}

Result<int> integerFrom(const val& value, std::string_view what) {
  const double number = value.isNumber() ? value.as<double>() : NAN;
  if (number != std::trunc(number)) return mustBe(what, "a whole number", value);
  if (std::abs(number) > std::numeric_limits<int>::max()) {
    return failure(what, " is out of range: ", describe(value));
  }
  return static_cast<int>(number);
}

Result<bool> flagFrom(const val& value, std::string_view what) {
  if (!value.isTrue() && !value.isFalse()) return mustBe(what, "true or false", value);
  return value.isTrue();
}

Result<std::string> textFrom(const val& value, std::string_view what) {
  if (!value.isString()) return mustBe(what, "a string", value);
  // Embind's own conversion is slow, and swallows the character after a lone surrogate.
  return copyOfBytes(val::global("TextEncoder").new_().call<val>("encode", value));
}

bool isBytes(const val& value) {
  // `instanceof` would refuse an array from another frame.
  return val::global("ArrayBuffer").call<bool>("isView", value) &&
         value[val::global("Symbol")["toStringTag"]].strictlyEquals(val("Uint8Array"));
}

std::string copyOfBytes(const val& bytes) {
  const auto size =
      static_cast<std::size_t>(std::min<double>(bytes["length"].as<double>(), maxInputBytes + 1));
  std::string copy(size, '\0');
  // An array that was transferred to a worker is empty, and throws when it is touched.
  if (size == 0) return copy;
  const val view(emscripten::typed_memory_view(size, reinterpret_cast<std::uint8_t*>(copy.data())));
  view.call<void>("set", bytes.call<val>("subarray", 0, size));
  return copy;
}

}  // namespace cornice::js
