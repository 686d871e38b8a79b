// The import dialog's view of an input.

#include "preview.hpp"

#include "expose.hpp"
#include "formats/settings.hpp"
#include "from_js.hpp"
#include "to_js.hpp"

namespace cornice::js {
namespace {

val nameOf(Meaning meaning) { return toJs(meaningNames[static_cast<int>(meaning)]); }

Result<val> preview(const val& jsInput, const val& jsChoices) {
  CORNICE_TRY(input, inputFrom(jsInput));
  CORNICE_TRY(options, choicesFrom(jsChoices));
  return toJs(cornice::preview(input, options));
}

}  // namespace

Result<ReadOptions> choicesFrom(const val& jsChoices) {
  CORNICE_TRY(options, readOptionsFrom(jsChoices, {"format", "symbols"}));
  CORNICE_TRY(format, optionalFrom(jsChoices["format"], "format", textFrom));
  CORNICE_TRY(symbols, optionalFrom(jsChoices["symbols"], "symbols", objectFrom));
  options.format = format.value_or("");
  if (!symbols) return options;
  const val keys = val::global("Object").call<val>("keys", *symbols);
  for (int index = 0; index < keys["length"].as<int>(); ++index) {
    CORNICE_TRY(symbol, textFrom(keys[index], "a symbol"));
    CORNICE_TRY(name,
                choiceFrom((*symbols)[keys[index]], "a meaning", meaningNames, std::identity{}));
    options.*symbolOptions[std::ranges::find(meaningNames, name) - meaningNames.begin()] += symbol;
  }
  return options;
}

val toJs(const Preview& found) {
  val object = toJs(found.reading);
  object.set("format", toJs(found.source ? found.source->name : ""));
  object.set("formats", arrayOf(found.plausible, [](const Source* source) {
               return objectOf(
                   {{"name", toJs(source->name)}, {"title", toJs(say(source->title).english())}});
             }));
  object.set("symbols", arrayOf(found.reading.symbols, [](const SymbolUse& use) {
               return objectOf({{"symbol", toJs(use.symbol)},
                                {"meaning", nameOf(use.meaning)},
                                {"count", toJs(use.count)}});
             }));
  object.set("unplaced", arrayOf(found.reading.unplaced, nameOf));
  if (found.problem) object.set("problem", found.problem->message());
  return object;
}

EMSCRIPTEN_BINDINGS(preview) { expose<preview>("preview"); }

}  // namespace cornice::js
