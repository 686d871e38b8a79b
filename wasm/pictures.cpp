// Pictures that the browser has decoded.

#include <algorithm>
#include <array>
#include <bit>

#include "expose.hpp"
#include "formats/picture.hpp"
#include "from_js.hpp"

namespace cornice::js {
namespace {

Result<val> checkPictureSize(const val& jsWidth, const val& jsHeight) {
  CORNICE_TRY(width, integerFrom(jsWidth, "width"));
  CORNICE_TRY(height, integerFrom(jsHeight, "height"));
  return cornice::checkPictureSize(width, height).transform(val::undefined);
}

/// An `ImageData`, or a plain object like one.
Result<Picture> pictureFrom(const val& value) {
  CORNICE_TRY(image, objectFrom(value, "the picture"));
  CORNICE_TRY(width, integerFrom(image["width"], "width"));
  CORNICE_TRY(height, integerFrom(image["height"], "height"));
  if (auto size = cornice::checkPictureSize(width, height); !size) {
    return std::unexpected(size.error());
  }
  const val data = image["data"];
  if (!isBytes(data) && !data.instanceof(val::global("Uint8ClampedArray"))) {
    return mustBe("data", "a Uint8ClampedArray", data);
  }
  const int stride = 4 * width;
  if (data["length"].as<double>() != stride * height) {
    return mustBe("data.length", words(stride * height), data["length"]);
  }

  // A row at a time, since the module's memory never shrinks.
  Picture picture{width, height};
  picture.greys.reserve(static_cast<std::size_t>(width) * height);
  std::vector<std::uint8_t> row(stride);
  for (int y = 0; y < height; ++y) {
    val(emscripten::typed_memory_view(row.size(), row.data()))
        .call<void>("set", data.call<val>("subarray", y * stride, (y + 1) * stride));
    picture.addPixels(row);
  }
  return picture;
}

/// A tone can only be wall or open, so choosing one settles the other.
Result<Tone> wallToneFrom(const val& symbols) {
  if (symbols.isUndefined()) return Tone::dark;
  CORNICE_TRY(meanings, objectFrom(symbols, "symbols"));
  CORNICE_TRY(dark, optionalFrom(meanings["dark"], "symbols.dark", textFrom));
  CORNICE_TRY(light, optionalFrom(meanings["light"], "symbols.light", textFrom));
  if (dark.value_or("wall") == "wall" && light.value_or("open") == "open") return Tone::dark;
  if (dark.value_or("open") == "open" && light.value_or("wall") == "wall") return Tone::light;
  return failure("one of dark and light must be wall, and the other open");
}

val symbolsOf(const Reading& reading, Tone wallTone) {
  int walls = 0;
  int squares = 0;
  for (const Puzzle& puzzle : reading.puzzles) {
    const Board& board = puzzle.board;
    squares += board.width() * board.height();
    for (const std::uint64_t word : std::span(board.row(0), board.row(board.height()))) {
      walls += std::popcount(word);
    }
  }
  const auto symbolOf = [&](std::string_view name, Tone tone) {
    return objectOf({{"symbol", toJs(name)},
                     {"meaning", toJs(tone == wallTone ? "wall" : "open")},
                     {"count", toJs(tone == wallTone ? walls : squares - walls)}});
  };
  return val::array(std::vector{symbolOf("dark", Tone::dark), symbolOf("light", Tone::light)});
}

Result<val> previewPicture(const val& jsPicture, const val& jsChoices) {
  CORNICE_TRY(picture, pictureFrom(jsPicture));
  CORNICE_TRY(choices, objectFrom(jsChoices, "the choices"));
  CORNICE_TRY(options, readOptionsFrom(objectOf({{"rules", choices["rules"]}})));
  options.preview = true;
  const Result<Tone> walls = wallToneFrom(choices["symbols"]);
  Result<Reading> result =
      walls.and_then([&](Tone tone) { return readPicture(std::move(picture), options, tone); });
  const Reading reading = result ? std::move(*result) : Reading{};

  val preview = toJs(reading);
  const val format = objectOf({{"name", toJs("picture")}, {"title", toJs("Picture")}});
  preview.set("format", format["name"]);
  preview.set("formats", val::array(std::vector{format}));
  preview.set("symbols", symbolsOf(reading, walls.value_or(Tone::dark)));
  std::vector<std::string_view> unplaced;
  for (const Meaning marker : reading.unplaced) {
    unplaced.emplace_back(marker == Meaning::start ? "start" : "goal");
  }
  preview.set("unplaced", toJs(unplaced));
  if (!result) preview.set("problem", toJs(result.error().message()));
  return preview;
}

}  // namespace

EMSCRIPTEN_BINDINGS(pictures) {
  expose<checkPictureSize>("checkPictureSize");
  expose<previewPicture>("previewPicture");
}

}  // namespace cornice::js
