#pragma once

// The shapes of numbers, strings, optionals and vectors.

#include "shape.hpp"

namespace cornice::js {

val textToJs(std::string_view text);

template <typename Number>
constexpr Custom<Number> number(Result<Number> (*from)(const val&, std::string_view) = nullptr) {
  return {[] { return std::string("number"); },
          [](const Number& value) { return val(static_cast<double>(value)); }, from};
}

template <>
inline constexpr auto shape<int> = number(integerFrom);
template <>
inline constexpr auto shape<std::uint32_t> = number(unsignedFrom);
template <>
inline constexpr auto shape<std::size_t> = number<std::size_t>();
template <>
inline constexpr auto shape<std::int64_t> = number<std::int64_t>();
template <>
inline constexpr auto shape<std::uint64_t> = number<std::uint64_t>();
template <>
inline constexpr auto shape<double> = number<double>();

template <>
inline constexpr auto shape<void> = Custom<bool>{[] { return std::string("void"); }};

template <>
inline constexpr auto shape<bool> = Custom<bool>{
    [] { return std::string("boolean"); }, [](const bool& flag) { return val(flag); }, flagFrom};

inline std::string stringType() { return "string"; }

template <>
inline constexpr auto shape<std::string> = Custom<std::string>{
    stringType, [](const std::string& text) { return textToJs(text); }, textFrom};
template <>
inline constexpr auto shape<std::string_view> = Custom<std::string_view>{
    stringType, [](const std::string_view& text) { return textToJs(text); }};
template <>
inline constexpr auto shape<const char*> =
    Custom<const char*>{stringType, [](const char* const& text) { return textToJs(text); }};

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
  template <Way Going>
  std::string type() const {
    return typeOf<T, Going>() + " | null";
  }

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
  template <Way Going>
  std::string type() const {
    return arrayType(typeOf<T, Going>());
  }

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

/// A copy: a view would dangle, and posting it to a worker would copy the whole heap.
template <typename Number>
val typedArrayOf(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

template <>
inline constexpr auto shape<std::vector<int>> =
    Custom<std::vector<int>>{[] { return std::string("Int32Array"); }, typedArrayOf};
template <>
inline constexpr auto shape<std::vector<std::uint8_t>> =
    Custom<std::vector<std::uint8_t>>{[] { return std::string("Uint8Array"); }, typedArrayOf};
template <>
inline constexpr auto shape<std::vector<float>> =
    Custom<std::vector<float>>{[] { return std::string("Float32Array"); }, typedArrayOf};

}  // namespace cornice::js
