#include "formats/foreign/interpret.hpp"
#include "formats/foreign/readers.hpp"
#include "rules/checks.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

/// `G` is ground and `S` is swamp. `T` is a tree and `W` is water.
constexpr Key terrainKey{U"@OTW", U".GS", U"", U""};

bool recognisesMap(Lines lines) {
  std::string_view rest = lines.peek().text;
  const std::string_view key = takeWord(rest);
  return (key == "type" && rest == "octile") ||
         ((key == "height" || key == "width") && wholeNumber(rest));
}

Result<void> readMap(Lines lines, const ReadOptions& options, Reading& reading) {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  if (lines.peek().text.starts_with("type")) lines.take();
  while (!width || !height) {
    const Line line = lines.take();
    std::string_view rest = line.text;
    const std::string_view key = takeWord(rest);
    if ((key != "width" && key != "height") || !wholeNumber(rest)) {
      return line.failure("expected the map's ", height ? "width" : "height");
    }
    (key == "width" ? width : height) = wholeNumber(rest);
  }
  const Line opening = lines.take();
  if (opening.text != "map") return opening.failure("expected \"map\"");
  if (auto fits = checkSize(options.rules.value_or(Rules::maze), *width, *height); !fits) {
    return opening.failure(fits.error().cause);
  }

  Sheet sheet;
  while (sheet.height() < *height) {
    const Line row = lines.take();
    if (row.text.empty()) {
      return row.failure("the input ends after ", sheet.height(), " of the map's ",
                         counted(*height, "row"));
    }
    int column = row.indent;
    for (std::string_view rest = row.text; !rest.empty();) {
      CORNICE_NEED(sheet.add(takeSymbol(rest), {row.number, ++column}));
    }
    if (column - row.indent != *width) {
      return row.failure("the row has ", counted(column - row.indent, "square"),
                         ", and the map's width is ", *width);
    }
    sheet.endRow();
  }
  if (!lines.atEnd()) {
    return lines.peek().failure("the input goes on after the map's ", counted(*height, "row"));
  }
  return interpret(sheet, legendFrom(terrainKey, sheet), options, reading);
}

}  // namespace

const Reader movingAiReader{recognisesMap, readMap};

}  // namespace cornice
