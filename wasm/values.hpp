#pragma once

// The shapes of numbers, strings, optionals and vectors.

#include "shape.hpp"

namespace cornice::js {

template <typename Number>
constexpr Custom<Number> number(Result<Number> (*from)(const val&, std::string_view) = nullptr) {
  return {[] { return std::string("number"); },
          [](const Number& value) { return val(static_cast<double>(value)); }, from};
}

template <std::integral Number>
inline constexpr auto shape<Number> = number<Number>();
template <>
inline constexpr auto shape<int> = number(integerFrom);
template <>
inline constexpr auto shape<std::uint32_t> = number(unsignedFrom);
template <>
inline constexpr auto shape<double> = number(numberFrom);

template <>
inline constexpr auto shape<bool> = Custom<bool>{
    [] { return std::string("boolean"); }, [](const bool& flag) { return val(flag); }, flagFrom};

inline std::string stringType() { return "string"; }
val textToJs(std::string_view text);

template <std::convertible_to<std::string_view> Text>
inline constexpr auto shape<Text> =
    Custom<Text>{stringType, [](const Text& text) { return textToJs(text); }};
template <>
inline constexpr auto shape<std::string> = Custom<std::string>{
    stringType, [](const std::string& text) { return textToJs(text); }, textFrom};

/// A file or a text, as UTF-8 or as the bytes that were given.
struct Input {
  std::string bytes;
};

Result<Input> inputFrom(const val& value, std::string_view name);

template <>
inline constexpr auto shape<Input> =
    Custom<Input>{[] { return std::string("string | Uint8Array"); }, nullptr, inputFrom};

template <typename T>
struct Nullable {
  std::string type() const { return typeOf<T>() + " | null"; }

  val toJs(const std::optional<T>& value) const { return value ? js::toJs(*value) : val::null(); }

  Result<std::optional<T>> fromJs(const val& value, std::string_view name) const {
    if (isAbsent(value)) return std::nullopt;
    CORNICE_TRY(present, js::fromJs<T>(value, name));
    return std::optional(std::move(present));
  }
};

template <typename T>
inline constexpr auto shape<std::optional<T>> = Nullable<T>{};

std::string arrayType(const std::string& item);

template <typename T>
struct List {
  std::string type() const { return arrayType(typeOf<T>()); }

  val toJs(std::span<const T> items) const {
    val array = val::array();
    for (const T& item : items) array.call<void>("push", js::toJs(item));
    return array;
  }

  Result<std::vector<T>> fromJs(const val& value, std::string_view name) const {
    CORNICE_NEED(needArray(value, name));
    std::vector<T> items;
    for (const auto count = value["length"].as<std::size_t>(); items.size() < count;) {
      CORNICE_TRY(item, js::fromJs<T>(value[items.size()], itemName(name, items.size())));
      items.push_back(std::move(item));
    }
    return items;
  }
};

template <typename T>
inline constexpr auto shape<std::vector<T>> = List<T>{};
template <typename T>
inline constexpr auto shape<std::span<const T>> = List<T>{};

/// No public function takes one, so an argument gets Embind's conversion and no check.
template <typename Number>
struct TypedArray {
  const char* typeName;

  std::string type() const { return typeName; }

  /// A copy: a view would dangle, and posting it to a worker would copy the whole heap.
  val toJs(const std::vector<Number>& numbers) const {
    return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
  }

  Result<std::vector<Number>> fromJs(const val& value, std::string_view /*name*/) const {
    return emscripten::convertJSArrayToNumberVector<Number>(value);
  }
};

template <>
inline constexpr auto shape<std::vector<int>> = TypedArray<int>{"Int32Array"};
template <>
inline constexpr auto shape<std::vector<std::uint8_t>> = TypedArray<std::uint8_t>{"Uint8Array"};

}  // namespace cornice::js
