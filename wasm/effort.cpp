#include "effort.hpp"

#include <emscripten/emscripten.h>

namespace cornice::js {
namespace {

CORNICE_PHRASE(someSeconds, "argument-seconds", "a number of seconds, 0 or more");
CORNICE_PHRASE(aFunction, "argument-function", "a function");

}  // namespace

Effort Limits::effort() const {
  const double deadline = emscripten_get_now() + timeLimit.count * 1000;
  // instance.js supplies `newListener`.
  const val listener =
      onProgress.call.isUndefined() ? val::module_property("newListener")() : onProgress.call;
  return {.keepGoing = [=](const Progress& progress) {
    if (!listener.isUndefined()) listener(toJs(progress));
    return emscripten_get_now() < deadline;
  }};
}

Result<Seconds> secondsFrom(const val& value, std::string_view name) {
  if (value.isNumber() && value.as<double>() >= 0) return Seconds{value.as<double>()};
  return mustBe(name, say(someSeconds), value);
}

Result<Listener> listenerFrom(const val& value, std::string_view name) {
  if (value.typeOf().as<std::string>() == "function") return Listener{value};
  return mustBe(name, say(aFunction), value);
}

Result<Effort> effortFrom(const val& value, std::string_view name) {
  CORNICE_TRY(limits, fromJs<Limits>(value, name));
  return limits.effort();
}

EMSCRIPTEN_BINDINGS(effort) { typeOf<Progress>(); }

}  // namespace cornice::js
