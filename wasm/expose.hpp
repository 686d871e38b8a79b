#pragma once

// All that a file of bindings needs. "The bindings" in docs/architecture.md has an example.

#include <emscripten/bind.h>

#include <tuple>
#include <utility>

#include "effort.hpp"
#include "messages.hpp"
#include "puzzles.hpp"

namespace cornice::js {

/// A `val` that Embind writes as T's type, and not as `any`.
template <typename T>
struct Typed : val {
  explicit Typed(val value) : val(std::move(value)) {}
};

template <typename T>
void registerType() {
  static bool known = false;
  if (!std::exchange(known, true)) emscripten::register_type<Typed<T>>(typeOf<T>().c_str());
}

/// A bare number or flag is left to Embind, which checks nothing: no public function takes one.
template <typename T>
using Argument = std::conditional_t<std::is_arithmetic_v<T>, T, Typed<T>>;

template <typename T>
Result<T> received(const Argument<T>& argument, std::string_view name) {
  if constexpr (std::is_arithmetic_v<T>) {
    return argument;
  } else {
    return fromJs<T>(argument, name);
  }
}

/// What holds a parameter's value during the call.
template <typename T>
struct Held : std::type_identity<T> {};
template <>
struct Held<std::string_view> : std::type_identity<std::string> {};
template <>
struct Held<Puzzle> : std::type_identity<PuzzleInput> {};
template <>
struct Held<Puzzles> : std::type_identity<PuzzlesInput> {};
template <>
struct Held<std::span<const Puzzle>> : Held<Puzzles> {};

/// Removes the next name from what is left of a signature.
inline std::string_view nextParameter(std::string_view& signature) {
  signature.remove_prefix(signature.find_first_of("( ") + 1);
  return signature.substr(0, signature.find_first_of("?,)"));
}

template <auto Function, typename Returned, typename... Parameters>
struct Binding {
  static inline const char* signature;

  static void declare(const char* named) {
    signature = named;
    registerType<Returned>();
    (registerType<Parameters>(), ...);
    emscripten::function(signature, &call);
  }

  static Typed<Returned> call(const Argument<Parameters>&... arguments) {
    [[maybe_unused]] std::string_view names = signature;
    // The braces convert the arguments from left to right.
    const std::tuple<Result<Parameters>...> values{
        received<Parameters>(arguments, nextParameter(names))...};
    return Typed<Returned>(std::apply(callIfSound, values));
  }

  static val callIfSound(const Result<Parameters>&... values) {
    const std::initializer_list<const Error*> errors{(values ? nullptr : &values.error())...};
    for (const Error* error : errors) {
      if (error) return throwable(*error);
    }
    return toJs(Function(*values...));
  }
};

/// Makes a function part of the module. It returns a value or a `Result`, whose error is thrown.
/// In `signature`, such as "solve(puzzle, options?)", a question mark is for a parameter that may
/// be left out: `options`, an `Effort` or an `optional`.
template <auto Function>
void expose(const char* signature) {
  [signature]<typename Returned, typename... Parameters>(Returned (*)(Parameters...)) {
    Binding<Function, std::remove_cvref_t<Returned>,
            typename Held<std::remove_cvref_t<Parameters>>::type...>::declare(signature);
  }(Function);
}

}  // namespace cornice::js
