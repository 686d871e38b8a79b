#pragma once

// `shape<T>` says how a C++ type looks in JavaScript. From that one declaration come its
// conversion, the checks on its way in, and the TypeScript type that Embind writes. A shape has up
// to three members: `type<Way>()`, `toJs(value)` and `fromJs(value, name)`.

#include <emscripten/bind.h>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "checked.hpp"

namespace cornice::js {

/// Into C++ as an argument, or out of it as a result.
enum class Way : std::uint8_t { in, out };

template <typename T>
struct NoShape {
  static_assert(sizeof(T*) == 0, "declare shape<T> before this type is used in a binding");
};

template <typename T>
inline constexpr auto shape = NoShape<T>{};

/// Specialise this too where an argument may take more forms than a result has.
template <typename T>
inline constexpr auto argumentShape = shape<T>;

template <typename T>
val toJs(const T& value) {
  return shape<T>.toJs(value);
}

template <typename T>
Result<T> fromJs(const val& value, std::string_view name) {
  return argumentShape<T>.fromJs(value, name);
}

/// The same, in a form that keeps the code for a list of them small. False if `error` was set.
template <typename T>
[[gnu::noinline]] bool take(T& into, const val& value, std::string_view name, Error& error) {
  Result<T> taken = fromJs<T>(value, name);
  if (taken) into = std::move(*taken);
  if (!taken) error = std::move(taken.error());
  return taken.has_value();
}

/// T in TypeScript. The first call registers every named type that it mentions.
template <typename T, Way Going = Way::out>
const std::string& typeOf() {
  static const std::string type = [] {
    if constexpr (Going == Way::in) return argumentShape<T>.template type<Going>();
    if constexpr (Going == Way::out) return shape<T>.template type<Going>();
  }();
  return type;
}

/// Embind tells types apart by `typeid`, which would put each one's long name into the module. A
/// type that derives from this is known by an address instead.
struct Nameless {};

/// A `val` that Embind writes as T's type, and not as `any`.
template <typename T, Way Going>
struct Typed : val, Nameless {
  explicit Typed(val value) : val(std::move(value)) {}

  [[gnu::noinline]] static void declare() {
    static bool declared = false;
    if (std::exchange(declared, true)) return;
    emscripten::register_type<Typed>(js::typeOf<T, Going>().c_str());
  }
};

/// Makes `name` stand for `definition`, and gives the name. Emscripten 4.0.9 can name only a
/// `value_object`, so this declares a constant of that type, which embed.mjs turns into an alias.
template <typename T>
std::string alias(const char* name, const std::string& definition) {
  struct Definition : val, Nameless {
    explicit Definition(val value) : val(std::move(value)) {}
  };
  static bool declared = false;
  if (!std::exchange(declared, true)) {
    emscripten::register_type<Definition>(definition.c_str());
    emscripten::constant((std::string("alias_") + name).c_str(), Definition(val::undefined()));
  }
  return name;
}

/// A shape whose conversions are written by hand. One that goes only one way leaves the other out.
template <typename T>
struct Custom {
  std::string (*typeScript)();
  val (*toJs)(const T& value) = nullptr;
  Result<T> (*fromJs)(const val& value, std::string_view name) = nullptr;

  template <Way>
  std::string type() const {
    return typeScript();
  }
};

using Spellings = std::vector<std::string_view>;

/// An enum as a union of strings.
template <typename T, typename Spell>
struct Choice {
  const char* typeName;
  Spell spell;

  const Spellings& spellings() const {
    static const Spellings all = spell();
    return all;
  }

  template <Way>
  std::string type() const {
    return alias<T>(typeName, quotedList(spellings(), " | "));
  }

  val toJs(T value) const { return val(std::string(spellings()[static_cast<int>(value)])); }

  Result<T> fromJs(const val& value, std::string_view name) const {
    CORNICE_TRY(index, choiceFrom(value, name, spellings()));
    return static_cast<T>(index);
  }
};

/// `spell` gives the `Spellings` in the enum's order.
template <typename T, std::invocable Spell>
constexpr auto choice(const char* name, Spell spell) {
  return Choice<T, Spell>{name, spell};
}

/// The spellings come in the enum's order.
template <typename T, std::same_as<const char*>... Words>
constexpr auto choice(const char* name, Words... spellings) {
  return choice<T>(name, [=] { return Spellings{spellings...}; });
}

/// An enum that has a `nameOf`, up to its `last` value.
template <typename T>
constexpr auto choice(const char* name, T last, std::string_view (*nameOf)(T)) {
  return choice<T>(name, [=] {
    Spellings all;
    for (int value = 0; value <= static_cast<int>(last); ++value) {
      all.push_back(nameOf(static_cast<T>(value)));
    }
    return all;
  });
}

}  // namespace cornice::js

template <typename T>
struct emscripten::internal::TypeID<
    T, std::enable_if_t<std::is_base_of_v<cornice::js::Nameless, T> && !std::is_const_v<T>>> {
  static constexpr TYPEID get() { return CanonicalizedID<T>::get(); }
};
