#pragma once

// All that a file of bindings needs. "The bindings" in docs/architecture.md has an example.

#include <tuple>

#include "effort.hpp"
#include "messages.hpp"
#include "puzzles.hpp"

namespace cornice::js {

/// What holds an argument during the call.
template <typename T>
struct Owner : std::type_identity<T> {};
template <>
struct Owner<std::string_view> : std::type_identity<std::string> {};
template <typename T>
struct Owner<std::span<const T>> : std::type_identity<std::vector<T>> {};

template <typename T>
struct Success : std::type_identity<T> {};
template <typename T>
struct Success<Result<T>> : std::type_identity<T> {};

/// Removes the next name from what is left of a signature.
inline std::string_view takeParameter(std::string_view& signature) {
  signature.remove_prefix(signature.find_first_of("( ") + 1);
  return signature.substr(0, signature.find_first_of("?,)"));
}

template <auto Function, typename Returned, typename... Parameters>
struct Binding {
  using Value = Success<Returned>::type;
  using Reply = Typed<Value, Way::out>;

  static inline const char* signature;

  static void declare(const char* named) {
    signature = named;
    Reply::declare();
    (Typed<Parameters, Way::in>::declare(), ...);
    emscripten::function(signature, &call);
  }

  /// Returns a failure for instance.js to throw: throwing here would skip the destructors.
  static Reply call(const Typed<Parameters, Way::in>&... arguments) {
    std::tuple<Parameters...> values;
    Error error;
    [[maybe_unused]] std::string_view names = signature;
    const auto takeAll = [&](Parameters&... value) {
      return (take(value, arguments, takeParameter(names), error) && ...);
    };
    if (!std::apply(takeAll, values)) return Reply(throwable(error));

    const Returned returned = std::apply(Function, values);
    if constexpr (std::is_same_v<Value, Returned>) {
      return Reply(toJs(returned));
    } else if constexpr (std::is_void_v<Value>) {
      return Reply(returned ? val::undefined() : throwable(returned.error()));
    } else {
      return Reply(returned ? toJs(*returned) : throwable(returned.error()));
    }
  }
};

/// Makes a function part of the module. It returns a value or a `Result`, whose error is thrown.
/// In `signature`, such as "solve(puzzle, options?)", a question mark is for a parameter that may
/// be left out: a record of optional fields, an `Effort` or an `optional`.
template <auto Function>
void expose(const char* signature) {
  [signature]<typename Returned, typename... Parameters>(Returned (*)(Parameters...)) {
    Binding<Function, std::remove_cvref_t<Returned>,
            typename Owner<std::remove_cvref_t<Parameters>>::type...>::declare(signature);
  }(Function);
}

}  // namespace cornice::js
