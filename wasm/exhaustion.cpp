// Running out of memory, which would otherwise abort.

#include <emscripten/bind.h>

#include <new>

#include "checked.hpp"

namespace cornice::js {
namespace {

CORNICE_PHRASE(outOfMemory, "out-of-memory", "out of memory");

/// Nothing is unwound, so instance.js gives up the whole instance, and its memory with it. This
/// cannot use `throwable`, which allocates.
void giveUp() {
  val error = val::global("Error").new_(val(outOfMemory.pattern));
  error.set("code", val(outOfMemory.code));
  error.set("args", val::object());
  error.throw_();
}

}  // namespace

EMSCRIPTEN_BINDINGS(exhaustion) { std::set_new_handler(giveUp); }

}  // namespace cornice::js
