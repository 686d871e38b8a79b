#pragma once

// `shape<T>` says how a C++ type looks in JavaScript, through up to three members: `type()` in
// TypeScript, `toJs(value)` and `fromJs(value, name)`. Embind's own vectors, enums and optionals
// are handles and objects that cannot cross from a worker, so values are built as plain `val`s.

#include <concepts>
#include <optional>
#include <vector>

#include "checked.hpp"

namespace cornice::js {

template <typename T>
struct NoShape {
  static_assert(sizeof(T*) == 0, "declare shape<T> before this type is used in a binding");
};

template <typename T>
inline constexpr auto shape = NoShape<T>{};

template <typename T>
std::string typeOf() {
  return shape<T>.type();
}

template <typename T>
val toJs(const T& value) {
  return shape<T>.toJs(value);
}

/// `name` is what an error calls the value.
template <typename T>
Result<T> fromJs(const val& value, std::string_view name) {
  return shape<T>.fromJs(value, name);
}

/// Gives `name`, and has the generated types export it. Only the build calls `define`.
std::string namedType(const char* name, std::string (*define)());

/// A shape whose conversions are written by hand. One that goes only one way leaves the other out.
template <typename T>
struct Custom {
  std::string (*type)();
  val (*toJs)(const T& value) = nullptr;
  Result<T> (*fromJs)(const val& value, std::string_view name) = nullptr;
};

}  // namespace cornice::js
