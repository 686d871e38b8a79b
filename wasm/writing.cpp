// Puzzles as files and links.

#include "cornice.hpp"
#include "expose.hpp"
#include "formats/losses.hpp"
#include "formats/settings.hpp"
#include "formats/title.hpp"

namespace cornice::js {
namespace {

Result<std::string> written(const Puzzles& puzzles, Format format, const WriteOptions& options) {
  CORNICE_TRY(text, write(puzzles, format, options));
  // A link goes into an address bar or a message, not into a file.
  if (format == Format::link && text.ends_with('\n')) text.pop_back();
  return std::move(text);
}

}  // namespace

template <>
constexpr auto shape<Format> =
    choice<Format>("Format", [] { return Spellings(formatNames.begin(), formatNames.end()); });

template <>
constexpr auto shape<WriteOptions> = options<WriteOptions>(
    "WriteOptions", optionalField("base", &WriteOptions::base),
    optionalField("play", &WriteOptions::play), optionalField("routes", &WriteOptions::routes),
    optionalField("pack", &WriteOptions::pack), optionalField("title", &WriteOptions::title));

EMSCRIPTEN_BINDINGS(writing) {
  expose<written>("write(puzzles, format, options?)");
  expose<lossesOf>("losses(puzzles, format)");
  expose<checkTitle>("checkTitle(title)");
}

}  // namespace cornice::js
