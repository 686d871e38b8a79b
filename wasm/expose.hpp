#pragma once

#include <emscripten/bind.h>

#include "to_js.hpp"

namespace cornice::js {

/// Returns a failure for instance.js to throw: throwing here would skip the destructors.
template <auto Function, typename... Arguments>
val valueOrError(Arguments... arguments) {
  const Result<val> result = Function(arguments...);
  return result ? *result : toJs(result.error());
}

template <auto Function>
void expose(const char* name) {
  [name]<typename... Arguments>(Result<val> (*)(Arguments...)) {
    emscripten::function(name, &valueOrError<Function, Arguments...>);
  }(Function);
}

}  // namespace cornice::js
