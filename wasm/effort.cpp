#include "effort.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

namespace cornice::js {
namespace {

CORNICE_PHRASE(someSeconds, "argument-seconds", "a number of seconds, 0 or more");

}  // namespace

Effort Limits::effort() const {
  const double deadline = emscripten_get_now() + timeLimit.count * 1000;
  // instance.js supplies `newListener`.
  const val listener = val::module_property("newListener")();
  return {.keepGoing = [=](const Progress& progress) {
    if (!listener.isUndefined()) listener(toJs(progress));
    return emscripten_get_now() < deadline;
  }};
}

Result<Seconds> secondsFrom(const val& value, std::string_view name) {
  if (value.isNumber() && value.as<double>() >= 0) return Seconds{value.as<double>()};
  return mustBe(name, say(someSeconds), value);
}

Result<Effort> effortFrom(const val& value, std::string_view name) {
  CORNICE_TRY(limits, fromJs<Limits>(value, name));
  return limits.effort();
}

EMSCRIPTEN_BINDINGS(effort) { typeOf<Progress>(); }

}  // namespace cornice::js
