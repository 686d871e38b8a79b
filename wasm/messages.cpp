#include "messages.hpp"

#include <variant>

#include "expose.hpp"

namespace cornice::js {

template <>
constexpr auto shape<Wording> =
    record<Wording>("Wording", field("code", &Wording::code), field("pattern", &Wording::pattern));

std::string argumentsType() {
  return "{ [name: string]: number | string | " + typeOf<Square>() + " | Message | Message[] }";
}

val argumentsToJs(const Arguments& arguments) {
  val object = val::object();
  for (const auto& [name, value] : arguments) {
    object.set(toJs(name), std::visit([](const auto& held) { return toJs(held); }, value));
  }
  return object;
}

val throwable(const Error& error) {
  const val thrown = val::global("Error").new_(toJs(error.message()));
  val fields = toJs(error);
  fields.delete_("message");
  return val::global("Object").call<val>("assign", thrown, fields);
}

EMSCRIPTEN_BINDINGS(messages) {
  typeOf<Error>();
  expose<allWordings>("wordings()");
}

}  // namespace cornice::js
