#include "values.hpp"

namespace cornice::js {
namespace {

CORNICE_PHRASE(anInput, "argument-input", "a string or a Uint8Array");

}  // namespace

val textToJs(std::string_view text) {
  // Embind is the quicker for a word. But it makes two copies, without checking that there is room
  // for the second, and it drops the byte-order mark with which a name may start.
  constexpr std::size_t longestWord = 64;
  if (text.size() <= longestWord && !text.starts_with("\uFEFF")) return val(std::string(text));
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  val options = val::object();
  options.set("ignoreBOM", true);
  return val::global("TextDecoder")
      .new_(val("utf-8"), options)
      .call<val>("decode", val(emscripten::typed_memory_view(text.size(), bytes)));
}

Result<Input> inputFrom(const val& value, std::string_view name) {
  if (isBytes(value)) return Input{copyOfBytes(value)};
  if (!value.isString()) return mustBe(name, say(anInput), value);
  return Input{*textFrom(value, name)};
}

std::string arrayType(const std::string& item) {
  return item.contains('|') ? "(" + item + ")[]" : item + "[]";
}

}  // namespace cornice::js
