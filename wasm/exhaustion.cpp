// Running out of memory, which would otherwise abort.

#include <emscripten/bind.h>

#include <new>

using emscripten::val;

// Nothing is unwound, so instance.js gives up the whole instance, and its memory with it.
EMSCRIPTEN_BINDINGS(exhaustion) {
  std::set_new_handler([] { val::global("Error").new_(val("out of memory")).throw_(); });
}
