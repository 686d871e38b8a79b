// Pictures that the browser has decoded.

#include <vector>

#include "expose.hpp"
#include "formats/picture/picture.hpp"
#include "from_js.hpp"
#include "preview.hpp"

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
  CORNICE_NEED(cornice::checkPictureSize(width, height));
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
  picture.chromas.reserve(picture.greys.capacity());
  std::vector<std::uint8_t> row(stride);
  for (int y = 0; y < height; ++y) {
    val(emscripten::typed_memory_view(row.size(), row.data()))
        .call<void>("set", data.call<val>("subarray", y * stride, (y + 1) * stride));
    picture.addPixels(row);
  }
  return picture;
}

Result<val> previewPicture(const val& jsPicture, const val& jsChoices) {
  CORNICE_TRY(picture, pictureFrom(jsPicture));
  CORNICE_TRY(options, choicesFrom(jsChoices));
  return toJs(preview(picture, options));
}

}  // namespace

EMSCRIPTEN_BINDINGS(pictures) {
  expose<checkPictureSize>("checkPictureSize");
  expose<previewPicture>("previewPicture");
}

}  // namespace cornice::js
