#include "cli/png.hpp"

#include <png.h>

#include <memory>

#include "board/limits.hpp"
#include "board/words.hpp"
#include "formats/picture.hpp"

namespace cornice::cli {
namespace {

/// Empty for what is no picture.
std::string_view kindOf(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "PNG";
  if (bytes.starts_with("\xff\xd8\xff")) return "JPEG";
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return "GIF";
  if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")) return "WebP";
  return "";
}

Result<Picture> decode(std::string_view bytes) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&image, png_image_free);
  const auto damaged = [&] {
    return failure("the PNG is cut short or damaged (", std::string_view(image.message), ")");
  };
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) return damaged();
  if (auto size = checkPictureSize(image.width, image.height); !size) {
    return std::unexpected(size.error());
  }

  image.format = PNG_FORMAT_RGBA;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  const std::size_t size = std::size_t{4} * image.width * image.height;
  // Left unfilled, so that a header with no pixels behind it costs no memory.
  const auto rgba = std::make_unique_for_overwrite<std::uint8_t[]>(size);
  if (png_image_finish_read(&image, nullptr, rgba.get(), 0, nullptr) == 0) return damaged();
  Picture picture{static_cast<int>(image.width), static_cast<int>(image.height)};
  picture.addPixels({rgba.get(), size});
  return picture;
}

}  // namespace

bool isPicture(std::string_view bytes) { return !kindOf(bytes).empty(); }

Result<Reading> readPng(std::string_view bytes, const ReadOptions& options) {
  if (kindOf(bytes) != "PNG") {
    return failure("the input is a ", kindOf(bytes),
                   " picture: save it as PNG, or open it in the page");
  }
  if (bytes.size() > maxInputBytes) {
    return failure("the PNG is past the limit of ", maxInputBytes >> 20, " MiB");
  }
  return decode(bytes).and_then(
      [&](Picture picture) { return readPicture(std::move(picture), options); });
}

}  // namespace cornice::cli
